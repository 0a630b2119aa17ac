"""The regulars' averages and the house records, as they are kept on flash.

What the latest match gave is kept apart from all that came before, so that it can be replaced.
"""

from scoreboard.features.files.checked_file import load, save
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold
from scoreboard.storage.paths import STATISTICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreboard.scorer import Scorer

    # [name, 180s, points, darts, marks, darts]. Once it is added up, points and marks are
    # averages: in hundredths, for three darts.
    Person = list[Any]
    # [title, name, figure]. Where fewer is better, the figure is below 0.
    Record = list[Any]

MAXIMUMS, POINTS, MARKS = 1, 2, 4
MOST_MAXIMUMS = "most 180s"
# Against a new match, all earlier play weighs no more than so many darts.
_MEMORY = 300
# A full roster, and some visitors with a 180.
_MOST_PEOPLE = 48
_PERSON, _RECORD = [str] + [int] * 5, [str, str, int]


class Figures:
    """`people` and `records` are up to date. `broken` has the records set by the match in play."""

    def __init__(self, scorer: "Scorer") -> None:
        self._scorer = scorer
        # The people and records before the latest match; its record's number, the people and
        # records that it gave, and whether the records have been cleared since.
        self._kept: list[Any] = [[], [], 0, [], [], False]
        try:
            self._kept = load(scorer.journal.files, STATISTICS, _is_sound) or self._kept
        except RefusalError as refusal:
            scorer.notice, scorer.is_house_damaged = str(refusal), True
        self._add_up()

    def give(self, people: "list[Person]", records: "list[Record]", roster: list[str]) -> None:
        """Have this be all that the match in play has given."""
        kept, match = self._kept, self._scorer.journal.match
        if kept[2] == match:
            self._keep(kept[:3] + [people, records, kept[5]])
        elif people or records:
            self._keep([_thinned(self.people, roster), self.records, match, people, records, False])

    def clear_records(self) -> None:
        """The averages stay. A match that is not over yet may set the first new records."""
        kept = self._kept
        people = [person[:MAXIMUMS] + [0] + person[POINTS:] for person in kept[0]]
        self._keep([people, []] + kept[2:5] + [not self._is_on_again()])

    def person(self, name: str) -> "Person":
        folded = fold(name)
        for person in self.people:
            if fold(person[0]) == folded:
                return person
        return [name, 0, 0, 0, 0, 0]

    def _keep(self, kept: "list[Any]") -> None:
        if kept != self._kept:
            save(self._scorer.journal.files, STATISTICS, kept)
            self._kept = kept
            self._add_up()

    def _is_on_again(self) -> bool:
        """The power may have gone between an undo and the saving of what that took back."""
        scorer = self._scorer
        is_on = bool(scorer.match and scorer.match.game.winners is None)
        return is_on and self._kept[2] == scorer.journal.match

    def _add_up(self) -> None:
        people, records, match, played, claims, is_cleared = self._kept
        if self._is_on_again():
            played = claims = []
        self.people: list[Person] = [list(person) for person in people]
        claims = list(claims)
        for given in played:
            person = self.person(given[0])
            if person not in self.people:
                self.people.append(person)
            _average_in(person, given, POINTS)
            _average_in(person, given, MARKS)
            if given[MAXIMUMS] and not is_cleared:
                person[MAXIMUMS] += given[MAXIMUMS]
                claims.append([MOST_MAXIMUMS, given[0], person[MAXIMUMS]])
        best = {record[0]: record for record in records}
        for claim in () if is_cleared else claims:
            if claim[0] not in best or claim[2] > best[claim[0]][2]:
                best[claim[0]] = claim
        self.records: list[Record] = sorted(best.values())
        is_in_play = match == self._scorer.journal.match
        self.broken = [record for record in self.records if is_in_play and record not in records]


def format_average(hundredths: int, place: int) -> str:
    """Marks have two decimals, and points one."""
    if place == MARKS:
        return "%d.%02d" % divmod(hundredths, 100)
    return "%d.%d" % divmod((hundredths + 5) // 10, 10)


def format_record(record: "Record") -> str:
    return str(record[2]) if record[2] >= 0 else "%d darts" % -record[2]


def _average_in(person: "Person", given: "Person", place: int) -> None:
    if given[place + 1]:
        weight = person[place + 1]
        darts = weight + given[place + 1]
        person[place] = (person[place] * weight + 300 * given[place] + darts // 2) // darts
        person[place + 1] = min(darts, _MEMORY)


def _thinned(people: "list[Person]", roster: list[str]) -> "list[Person]":
    """Those who are not on the roster give way, from the fewest 180s up."""
    regulars = [fold(name) for name in roster]
    others = sorted([(each[MAXIMUMS], each) for each in people if fold(each[0]) not in regulars])
    gone = [other[1] for other in others[: max(0, len(people) - _MOST_PEOPLE)]]
    return [person for person in people if person not in gone]


def _is_sound(kept: "Any") -> bool:
    if _kinds(kept) != [list, list, int, list, list, bool]:
        return False
    people, records = kept[0] + kept[3], kept[1] + kept[4]
    return all(_kinds(person) == _PERSON and min(person[1:]) >= 0 for person in people) and all(
        _kinds(record) == _RECORD for record in records
    )


def _kinds(row: "Any") -> "list[type]":
    return [type(cell) for cell in row] if type(row) is list else []
