"""A flash chip whose writes a test can count and interrupt."""

from chalker.sim.flash import Chip


class WatchedChip(Chip):
    """Calls `before_store` as each program or erase is about to happen."""

    fails = False

    def before_store(self, start, data):
        pass

    def store(self, start, data):
        self.before_store(start, data)
        return -5 if self.fails else super().store(start, data)
