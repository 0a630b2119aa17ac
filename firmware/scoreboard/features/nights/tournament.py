"""What a knockout and a round robin share: a fixed draw, which people may withdraw from."""

from scoreboard.features.nights.night import MOST_PEOPLE, Night
from scoreboard.rules.refusal import RefusalError


class Tournament(Night):
    """`out` has those who have withdrawn."""

    out: list[int]

    def begin(self) -> None:
        super().begin()
        self.out = []
        self.results = [0] * self.count()

    def count(self) -> int:
        """How many games the draw has."""
        raise NotImplementedError

    def present(self) -> list[int]:
        return [number for number in range(len(self.names)) if number not in self.out]

    def withdraw(self, number: int) -> None:
        if self.is_finished():
            raise RefusalError("the night is over")
        if number not in self.present():
            raise RefusalError("%s is out already" % self.names[number])
        self.out.append(number)

    def join(self, name: str) -> None:
        """A latecomer before the first game, or someone who withdrew and has missed nothing."""
        number = self.find(name)
        if number is not None and number in self.out:
            if self.has_missed(number):
                raise RefusalError("the draw has gone on without %s" % self.names[number])
            self.out.remove(number)
            return
        name = self.newcomer(name)
        if self.playing or any(self.results):
            raise RefusalError("too late: play has begun")
        if len(self.names) == MOST_PEOPLE:
            raise RefusalError("it takes at most %d players" % MOST_PEOPLE)
        self.names.append(name)
        self.results = [0] * self.count()

    def has_missed(self, number: int) -> bool:
        return False
