"""One unbroken spell of following a board: catch up from a saved place, then keep up."""

import json
from binascii import crc32
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from chalker.bridge.board_poller import Surroundings
from chalker.bridge.events import Event, News
from chalker.bridge.mirror import Meaning, Mirror
from chalker.device.connection import Connection
from chalker.errors import ChalkerError

Record = list[Any]

# A board that restarts forgets the request that waits, so none waits for long.
_WAIT_MS = 2000
_RECORDS_A_REPLY = 32
_MOST_EVENTS_A_RECORD = 100
_LOST = "lost"


class Place(NamedTuple):
    """The last record that was passed on. `mark` tells it from its namesake in another journal."""

    record: int
    mark: str = ""


class Progress(NamedTuple):
    before: Place | None
    after: Place
    events: list[Event]
    # Whether `Session.news` may have changed.
    is_news: bool = True


class BrokenError(Exception):
    """The port was opened again or the journal went back, so it may be another board's."""


class Session:
    def __init__(self, connection: Connection, is_raw: bool, is_shown: bool = False) -> None:
        self._connection = connection
        self._is_raw = is_raw
        self._hello = connection.ask("hello")
        self._openings = connection.openings
        if is_raw and self._hello.get("raw") is None:
            raise ChalkerError(f"the scoreboard on {connection.port} is not in raw mode")
        self.board: str = self._hello["board"]
        self.last: int = self._hello["raw" if is_raw else "last"]
        self._mirror = Mirror(self.board)
        self._around = Surroundings(connection)
        self._looks_around = is_shown and not is_raw

    def news(self) -> News:
        match = self._mirror.match
        game, around = match.game.copy() if match else None, self._around
        return News(self.board, True, self._mirror.state(), game, around.night, around.settings)

    def follow(self, saved: Place | None, from_now: bool = False) -> Iterator[Progress]:
        """For ever, and every few seconds even if nothing has happened.

        With no saved place it begins where the latest match did.
        """
        place, lost = saved, []
        if place and not from_now and not self._is_there(place):
            place, lost = None, self._mirror.lose_track()
        if place is None or from_now:
            begun = self._hello.get("match", 0)
            place = self._place_at(
                self.last if from_now or self._is_raw or not begun else begun - 1
            )
        self._rebuild(place.record)
        self._note_records()
        self._look_around()
        # No record stands for this gap, so its id is made from the place that was lost.
        unlike_any = _MOST_EVENTS_A_RECORD + crc32(repr(saved).encode()) % 100_000_000
        yield Progress(saved, place, self._events(lost, place.record, unlike_any))
        while True:
            before, events = place, []
            for record in self._fetch(place.record, _WAIT_MS):
                events += self._events(self._take(record, place.record), record[0])
                place = Place(record[0], json.dumps(record))
            if place != before:
                self._note_records()
            yield Progress(before, place, events, place != before or self._look_around())

    def _note_records(self) -> None:
        match = self._mirror.match
        self._around.note_records(match.tags["id"] if match and match.game.winners is None else "")

    def _look_around(self) -> bool:
        has_changed = self._looks_around and self._around.look_if_due()
        if self._connection.openings != self._openings:
            raise BrokenError
        return has_changed

    def _take(self, record: Record, previous: int) -> list[Meaning]:
        number, _, kind, *words = record
        lost = self._mirror.lose_track() if number != previous + 1 or kind == _LOST else []
        return lost + self._mirror.take(kind, words)

    def _events(self, meanings: list[Meaning], record: int, first: int = 0) -> list[Event]:
        state = self._mirror.state() if meanings else None
        time = datetime.now().astimezone().isoformat(timespec="milliseconds")
        stream = f"{self.board}-raw" if self._is_raw else self.board
        return [
            Event(
                board=self.board,
                type=kind,
                id=f"{stream}-{record}-{place}",
                record=record,
                time=time,
                late=record <= self.last,
                state=state,
                **details,
            )
            for place, (kind, details) in enumerate(meanings, first)
        ]

    def _fetch(self, after: int, wait: int = 0) -> list[Record]:
        reply = self._connection.ask("records", after=after, wait=wait, raw=self._is_raw)
        if self._connection.openings != self._openings or reply["last"] < after:
            raise BrokenError
        records: list[Record] = reply["records"]
        # Damage at the journal's end leaves numbers with no records, which must not be asked again.
        return records or [[reply["last"], 0, _LOST]] * (reply["last"] > after)

    def _place_at(self, number: int) -> Place:
        found = self._fetch(number - 1)[:1] if number else []
        return Place(number, json.dumps(found[0]) if found and found[0][0] == number else "")

    def _is_there(self, place: Place) -> bool:
        """One that has left the flash to make room counts as there, and shows as a gap."""
        if place.record > self.last:
            return False
        return not place.mark or self._place_at(place.record).mark in ("", place.mark)

    def _rebuild(self, upto: int) -> None:
        """Play the match as far as that record, announcing nothing."""
        after = upto if self._is_raw else self._start_of_match(upto)
        while after < upto:
            for record in self._fetch(after):
                if record[0] > upto:
                    return
                self._take(record, after)
                after = record[0]

    def _start_of_match(self, number: int) -> int:
        """The record before the start of the match to which that one belongs."""
        begun: int = self._hello.get("match", 0)
        if 0 < begun <= number + 1:
            return begun - 1
        end = number
        while end >= self._hello["first"] and end > 0:
            after = start = max(end - _RECORDS_A_REPLY, 0)
            starts = []
            while after < end:
                records = self._fetch(after)
                starts += [each[0] for each in records if each[2] == "match" and each[0] <= end]
                after = records[-1][0]
            if starts:
                return int(starts[-1]) - 1
            end = start
        return number
