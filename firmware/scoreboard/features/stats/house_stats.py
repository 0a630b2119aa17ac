"""The regulars' averages and the house records, and the file that stores them.

The latest match's contribution is stored apart from everything earlier, so that an undo or a fix
can replace it.
"""

from scoreboard.features.files.checked_file import load, save
from scoreboard.rules import facts
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold
from scoreboard.storage.paths import STATISTICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreboard.scorer import Scorer

# When a new match is averaged in, all earlier play weighs as this many darts at most.
_MOST_WEIGHT = 300
# Enough for a full roster, and some visitors with a 180.
_MOST_PEOPLE = 48
# The types of the cells in the file's rows.
_FILE_ROW = [list, list, int, list, list, bool]
_PERSON_ROW = [str] + [int] * 5
_RECORD_ROW = [str, str, int]


class Person:
    """One person's 180s, and their X01 points and cricket marks with the darts behind each.

    In a `Contribution`, `points` and `marks` are the match's totals. Everywhere else they are
    three-dart averages, in hundredths.
    """

    def __init__(
        self,
        name: str,
        maximums: int = 0,
        points: int = 0,
        point_darts: int = 0,
        marks: int = 0,
        mark_darts: int = 0,
    ) -> None:
        self.name = name
        self.maximums = maximums
        self.points = points
        self.point_darts = point_darts
        self.marks = marks
        self.mark_darts = mark_darts

    def row(self) -> "list[Any]":
        return [
            self.name,
            self.maximums,
            self.points,
            self.point_darts,
            self.marks,
            self.mark_darts,
        ]


class Record:
    """A house record. Where lower is better, `value` is negated, so that higher always wins."""

    def __init__(self, title: str, name: str, value: int) -> None:
        self.title = title
        self.name = name
        self.value = value

    def row(self) -> "list[Any]":
        return [self.title, self.name, self.value]

    def value_text(self) -> str:
        return str(self.value) if self.value >= 0 else "%d darts" % -self.value


class Contribution:
    """What one match adds to the statistics. `match` is the number of its first journal record."""

    def __init__(self, match: int, people: list[Person], records: list[Record]) -> None:
        self.match = match
        self.people = people
        # Its feats that may be records.
        self.records = records


class _Stored:
    """The file's content. `people` and `records` are as they were before the `latest` match."""

    def __init__(
        self, people: list[Person], records: list[Record], latest: Contribution, is_cleared: bool
    ) -> None:
        self.people = people
        self.records = records
        self.latest = latest
        # Whether the records have been cleared since the latest match.
        self.is_cleared = is_cleared

    def row(self) -> "list[Any]":
        latest = self.latest
        earlier = [_rows(self.people), _rows(self.records)]
        return earlier + [
            latest.match,
            _rows(latest.people),
            _rows(latest.records),
            self.is_cleared,
        ]


class HouseStats:
    """The current `people` and `records`, and the `new_records` that the match in play has set."""

    def __init__(self, scorer: "Scorer") -> None:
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
        people = [Person(*person.row()) for person in self._stored.people]
        for person in people:
            person.maximums = 0
        self._save(_Stored(people, [], self._stored.latest, not self._is_reopened()))

    def person(self, name: str) -> Person:
        """Return the person with that name, or a new one with no figures."""
        folded = fold(name)
        for person in self.people:
            if fold(person.name) == folded:
                return person
        return Person(name)

    def _save(self, stored: _Stored) -> None:
        row = stored.row()
        if row != self._stored.row():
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
        self.people = list(stored.people)
        feats = list(latest.records)
        for totals in latest.people:
            earlier = self.person(totals.name)
            person = _averaged(earlier, totals)
            if earlier in self.people:
                self.people[self.people.index(earlier)] = person
            else:
                self.people.append(person)
            if totals.maximums and not stored.is_cleared:
                person.maximums += totals.maximums
                feats.append(Record("most 180s", totals.name, person.maximums))
        best = {record.title: record for record in stored.records}
        for feat in () if stored.is_cleared else feats:
            if feat.title not in best or feat.value > best[feat.title].value:
                best[feat.title] = feat
        self.records = [best[title] for title in sorted(best)]
        is_in_play = stored.latest.match == self._scorer.journal.match
        self.new_records = [each for each in self.records if is_in_play and each in feats]


def format_average(hundredths: int, averages: str) -> str:
    """Format marks to two decimals and points to one. `averages` is a game's `AVERAGES`."""
    if averages == facts.MARKS:
        return "%d.%02d" % divmod(hundredths, 100)
    return "%d.%d" % divmod((hundredths + 5) // 10, 10)


def _averaged(earlier: Person, totals: Person) -> Person:
    """Return a copy of `earlier`, with a match's totals averaged in."""
    points = _weighted(earlier.points, earlier.point_darts, totals.points, totals.point_darts)
    marks = _weighted(earlier.marks, earlier.mark_darts, totals.marks, totals.mark_darts)
    return Person(earlier.name, earlier.maximums, *(points + marks))


def _weighted(average: int, weight: int, score: int, darts: int) -> tuple[int, int]:
    """Return the new average and its weight in darts."""
    if not darts:
        return average, weight
    total = weight + darts
    return (average * weight + 300 * score + total // 2) // total, min(total, _MOST_WEIGHT)


def _limit_visitors(people: list[Person], roster: list[str]) -> list[Person]:
    """If there are too many people, drop those not on the roster who have the fewest 180s."""
    regulars = [fold(name) for name in roster]
    visitors = sorted([(p.maximums, p.name) for p in people if fold(p.name) not in regulars])
    dropped = [name for _, name in visitors[: max(0, len(people) - _MOST_PEOPLE)]]
    return [person for person in people if person.name not in dropped]


def _rows(items: "list[Person] | list[Record]") -> "list[Any]":
    return [item.row() for item in items]


def _from_row(row: "list[Any]") -> _Stored:
    people, records, match, latest_people, latest_records, is_cleared = row
    latest = Contribution(match, _objects(Person, latest_people), _objects(Record, latest_records))
    return _Stored(_objects(Person, people), _objects(Record, records), latest, is_cleared)


def _objects(kind: type, rows: "list[Any]") -> "list[Any]":
    return [kind(*row) for row in rows]


def _is_valid(row: "Any") -> bool:
    if _types(row) != _FILE_ROW:
        return False
    people, records, _, latest_people, latest_records, _ = row
    for person in people + latest_people:
        if _types(person) != _PERSON_ROW or min(person[1:]) < 0:
            return False
    return all(_types(record) == _RECORD_ROW for record in records + latest_records)


def _types(row: "Any") -> "list[type]":
    return [type(cell) for cell in row] if type(row) is list else []
