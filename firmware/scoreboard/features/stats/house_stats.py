"""The regulars' averages and the house records, and the file that stores them.

The latest match's contribution is stored apart from everything earlier, so that an undo or a fix
can replace it.
"""

from collections import namedtuple
from typing import Any

from scoreboard.features.files.checked_file import cell_types, load, save
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold_case
from scoreboard.scorer import Scorer
from scoreboard.storage.paths import STATISTICS

# When a new match is averaged in, all earlier play weighs as this many darts at most.
_MAX_WEIGHT = 300
# Enough for a full roster, and some visitors with a 180.
_MAX_PEOPLE = 48
# The types of the cells in the file's rows.
_FILE_ROW = [list, list, int, list, list, bool]
_PERSON_ROW = [str] + [int] * 5
_RECORD_ROW = [str, str, int]

# One person's 180s, and their X01 points and cricket marks with the darts behind each. `points`
# and `marks` are totals in a `Contribution`, and elsewhere three-dart averages in hundredths.
Person = namedtuple("Person", ("name", "maximums", "points", "point_darts", "marks", "mark_darts"))
# A house record. Where lower is better, `value` is negated, so that higher always wins.
Record = namedtuple("Record", ("title", "name", "value"))
# What one match adds to the statistics. `match` is the number of its first journal record, and
# `records` are its feats that may be records.
Contribution = namedtuple("Contribution", ("match", "people", "records"))
# The file's content. `people` and `records` are as they were before the `latest` contribution.
# `is_cleared` is whether the records have been cleared since then.
_Stored = namedtuple("_Stored", ("people", "records", "latest", "is_cleared"))


class HouseStats:
    """The current `people` and `records`, and the `new_records` that the match in play has set."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._stored = _Stored([], [], Contribution(0, [], []), False)
        try:
            if row := load(scorer.journal.files, STATISTICS, _is_valid):
                self._stored = _from_row(row)
        except RefusalError as refusal:
            scorer.notice, scorer.is_house_damaged = str(refusal), True
        self._add_up()

    def contribute(self, latest: Contribution, roster: list[str]) -> None:
        """Store a match's contribution, in place of any that the same match made before."""
        stored = self._stored
        if stored.latest.match == latest.match:
            self._save(_Stored(stored.people, stored.records, latest, stored.is_cleared))
        elif latest.people or latest.records:
            self._save(_Stored(_limit_visitors(self.people, roster), self.records, latest, False))

    def clear_records(self) -> None:
        """Clear the records but not the averages. A match that is not over may set new ones."""
        people = [_with_maximums(person, 0) for person in self._stored.people]
        self._save(_Stored(people, [], self._stored.latest, not self._is_reopened()))

    def person(self, name: str) -> Person:
        """Return the person with that name, or a new one with no figures."""
        folded = fold_case(name)
        for person in self.people:
            if fold_case(person.name) == folded:
                return person
        return Person(name, 0, 0, 0, 0, 0)

    def _save(self, stored: _Stored) -> None:
        row = _to_row(stored)
        if row != _to_row(self._stored):
            save(self._scorer.journal.files, STATISTICS, row)
            self._stored = stored
            self._add_up()

    def _is_reopened(self) -> bool:
        """Whether an undo has reopened the latest match. After a power cut, the file may lag."""
        scorer = self._scorer
        is_unfinished = bool(scorer.match and scorer.match.game.winners is None)
        return is_unfinished and self._stored.latest.match == scorer.journal.match

    def _add_up(self) -> None:
        stored = self._stored
        latest = Contribution(0, [], []) if self._is_reopened() else stored.latest
        self.people: list[Person] = list(stored.people)
        feats = list(latest.records)
        for totals in latest.people:
            earlier = self.person(totals.name)
            person = _averaged(earlier, totals)
            if totals.maximums and not stored.is_cleared:
                person = _with_maximums(person, person.maximums + totals.maximums)
                feats.append(Record("most 180s", totals.name, person.maximums))
            if earlier in self.people:
                self.people[self.people.index(earlier)] = person
            else:
                self.people.append(person)
        best = {record.title: record for record in stored.records}
        for feat in () if stored.is_cleared else feats:
            if feat.title not in best or feat.value > best[feat.title].value:
                best[feat.title] = feat
        self.records = [best[title] for title in sorted(best)]
        is_in_play = stored.latest.match == self._scorer.journal.match
        broken = [record for record in self.records if record not in stored.records]
        self.new_records = broken if is_in_play else []


def format_value(record: Record) -> str:
    return str(record.value) if record.value >= 0 else "%d darts" % -record.value


def _with_maximums(person: Person, maximums: int) -> Person:
    return Person(person.name, maximums, *person[2:])


def _averaged(earlier: Person, totals: Person) -> Person:
    """Return a copy of `earlier`, with a match's totals averaged in."""
    points = _weighted(earlier.points, earlier.point_darts, totals.points, totals.point_darts)
    if totals.point_darts and not earlier.point_darts:
        # Truncate a first average: rounding it twice could differ from the match's result page.
        points = 300 * totals.points // totals.point_darts, points[1]
    marks = _weighted(earlier.marks, earlier.mark_darts, totals.marks, totals.mark_darts)
    return Person(earlier.name, earlier.maximums, *(points + marks))


def _weighted(average: int, weight: int, score: int, darts: int) -> tuple[int, int]:
    """Return the new average and its weight in darts."""
    if not darts:
        return average, weight
    total = weight + darts
    return (average * weight + 300 * score + total // 2) // total, min(total, _MAX_WEIGHT)


def _limit_visitors(people: list[Person], roster: list[str]) -> list[Person]:
    """If there are too many people, drop those not on the roster who have the fewest 180s."""
    regulars = [fold_case(name) for name in roster]
    visitors = sorted([(p.maximums, p.name) for p in people if fold_case(p.name) not in regulars])
    dropped = [name for _, name in visitors[: max(0, len(people) - _MAX_PEOPLE)]]
    return [person for person in people if person.name not in dropped]


def _to_row(stored: _Stored) -> list[Any]:
    people, records, latest, is_cleared = stored
    earlier = [_rows(people), _rows(records)]
    return earlier + [latest.match, _rows(latest.people), _rows(latest.records), is_cleared]


def _rows(items: "list[Person] | list[Record]") -> list[Any]:
    return [list(item) for item in items]  # MicroPython cannot write a namedtuple as JSON.


def _from_row(row: list[Any]) -> _Stored:
    people, records, match, latest_people, latest_records, is_cleared = row
    latest = Contribution(match, _objects(Person, latest_people), _objects(Record, latest_records))
    return _Stored(_objects(Person, people), _objects(Record, records), latest, is_cleared)


def _objects(kind: type, rows: list[Any]) -> list[Any]:
    return [kind(*row) for row in rows]


def _is_valid(row: Any) -> bool:
    if cell_types(row) != _FILE_ROW:
        return False
    people, records, _, latest_people, latest_records, _ = row
    for person in people + latest_people:
        if cell_types(person) != _PERSON_ROW or min(person[1:]) < 0:
            return False
    return all(cell_types(record) == _RECORD_ROW for record in records + latest_records)
