"""A match's sheet: the visits of each leg, or else the game's own score card."""

from typing import NamedTuple

from chalker.season.archive import Archive
from chalker.season.ledger import log_row
from chalker.season.names import Names
from chalker.season.reading import read_text
from chalker.season.tables import Table
from chalker.season.tally import SeasonTally, Visit
from scoreboard.rules import facts
from scoreboard.rules.sides import format_side


class LegRow(NamedTuple):
    side: str
    visits: list[Visit]
    won: bool

    @property
    def darts(self) -> int:
        return sum(visit.darts for visit in self.visits)

    @property
    def average(self) -> float | None:
        return 3 * sum(visit.score for visit in self.visits) / self.darts if self.darts else None


class Sheet(NamedTuple):
    title: str
    # What a visit's score counts.
    unit: str
    legs: list[list[LegRow]]
    card: Table | None


def sheet_of(archive: Archive, number: int) -> Sheet:
    play = read_text(log_row(archive, number)["text"]).play
    if not play:
        return Sheet("", "", [], None)
    names = Names(archive, number, play)
    tally = SeasonTally(play, names)
    game = tally.game
    sides = [format_side(names.side(side)) for side in game.sides]
    if game.AVERAGES:
        unit = "marks" if game.AVERAGES == facts.MARKS else "points"
        return Sheet(game.TITLE, unit, _legs(tally, sides), None)
    rows = [list(row) for row in game.sheet()]
    if not any(row[0] in ("total", game.COUNTS) for row in rows):
        rows.append([game.COUNTS, *map(str, game.scores)])
    return Sheet(game.TITLE, "", [], Table("", ["", *sides], rows))


def as_table(sheet: Sheet) -> Table:
    if sheet.card:
        return sheet.card
    rows = [
        [
            str(number) if not place else "",
            row.side,
            "won" * row.won,
            str(row.darts),
            " ".join(f"{'bust' if visit.bust else visit.score:>4}" for visit in row.visits),
        ]
        for number, leg in enumerate(sheet.legs, 1)
        for place, row in enumerate(leg)
    ]
    return Table("", ["Leg", "Side", "", "Darts", f"Visits, in {sheet.unit}"], rows, (1, 2, 4))


def _legs(tally: SeasonTally, sides: list[str]) -> list[list[LegRow]]:
    count = max([len(tally.leg_winners), *(visit.leg + 1 for visit in tally.visits[-1:])])
    legs = [
        [
            LegRow(side, [], tally.leg_winners[leg : leg + 1] == [seat])
            for seat, side in enumerate(sides)
        ]
        for leg in range(count)
    ]
    for visit in tally.visits:
        legs[visit.leg][visit.seat].visits.append(visit)
    return legs
