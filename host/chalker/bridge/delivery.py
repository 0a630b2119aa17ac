"""Send the spool's events to one target, retrying for as long as it is unavailable."""

import logging
import threading
from collections.abc import Callable

from chalker.bridge.events import BoardStatus, Event
from chalker.bridge.spool import BATCH_SIZE, Spool
from chalker.bridge.target import FinishedError, RejectedError, Target, UndeliveredError
from chalker.errors import ChalkerError

_FIRST_RETRY_SECONDS, _MAX_RETRY_SECONDS = 0.25, 5.0

log = logging.getLogger("chalker")


class Delivery(threading.Thread):
    """A thread that feeds one target, so that a slow target delays no other.

    If it cannot go on, it calls `on_end` with the FinishedError or the unexpected exception.
    """

    def __init__(self, target: Target, spool: Spool, on_end: Callable[[Exception], None]) -> None:
        super().__init__(name=target.name, daemon=True)
        self._target = target
        self._spool = spool
        self._on_end = on_end
        self._changed = threading.Condition()
        self._stopping = threading.Event()
        # The latest status of each board that may have events to send.
        self._unsent_statuses: dict[str, BoardStatus] = {}
        self._failure = ""

    def wake(self, status: BoardStatus) -> None:
        """Note that a board has a new status, and perhaps new events in the spool."""
        with self._changed:
            self._unsent_statuses[status.board] = status
            self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._stopping.set()
            self._changed.notify()

    def run(self) -> None:
        try:
            self._deliver()
        except Exception as error:
            self._on_end(error)

    def _deliver(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._unsent_statuses or self._stopping.is_set())
                statuses = dict(self._unsent_statuses)
            if self._stopping.is_set():
                return
            try:
                self._send_batch(statuses)
            except (UndeliveredError, ChalkerError) as error:
                self._log_outage(str(error))
                self._stopping.wait(pause)
                pause = min(2 * pause, _MAX_RETRY_SECONDS)
            else:
                self._log_outage("")
                pause = _FIRST_RETRY_SECONDS

    def _send_batch(self, statuses: dict[str, BoardStatus]) -> None:
        """Send the next batch of events and then, if no more are waiting, the statuses."""
        events = self._spool.pending(self._target.name, statuses)
        for event in events:
            if self._stopping.is_set():
                return
            self._send(event)
        if len(events) < BATCH_SIZE:
            for board, status in statuses.items():
                self._target.update_status(status)
                with self._changed:
                    if self._unsent_statuses[board] is status:
                        del self._unsent_statuses[board]

    def _send(self, event: Event) -> None:
        name = self._target.name
        if self._target.at_most_once:
            self._spool.set_position(name, event.board, event.seq)
        try:
            self._target.send(event)
        except RejectedError as error:
            log.warning("%s: skipped the %s event %s: %s", name, event.type, event.id, error)
        except (UndeliveredError, FinishedError):
            self._spool.set_position(name, event.board, event.seq - 1)
            raise
        self._spool.set_position(name, event.board, event.seq)

    def _log_outage(self, failure: str) -> None:
        """Log the start and the end of an outage. `failure` is "" after a success."""
        if failure and not self._failure:
            log.warning("%s: %s; its events are kept for it", self._target.name, failure)
        elif self._failure and not failure:
            log.info("%s: back", self._target.name)
        self._failure = failure
