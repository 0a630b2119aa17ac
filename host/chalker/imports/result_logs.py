"""Turns a sheet of results into matches of X01 whose legs are awarded."""

from chalker.imports.columns import Columns
from chalker.imports.converted import Converted, Origin, as_name
from chalker.imports.results import ResultRow, Results, add_results
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import read_sides

_MOST_LEGS = 99


def convert_results(columns: Columns, date_order: str | None, log: Converted) -> None:
    sheet = Results([], log.faults, log.notes)
    add_results(columns, date_order, sheet)
    for result in sheet.results:
        try:
            _add_match(result, log)
        except RefusalError as refusal:
            log.faults.append(result.row.problem(str(refusal)))


def _add_match(result: ResultRow, log: Converted) -> None:
    legs = [int(score) for score in result.scores]
    is_draw = legs[0] == legs[1]
    length = sum(legs) if is_draw else max(legs)
    if tuple(legs) != result.scores or length > _MOST_LEGS:
        score = "-".join(f"{each:g}" for each in result.scores)
        raise RefusalError(f"{score} is no score in legs, which are whole numbers to {_MOST_LEGS}")
    if not length:
        log.notes.append(result.row.problem("skipped a match in which no leg was won"))
        return
    players = ", ".join(map(as_name, result.names))
    read_sides(players)
    origin = Origin(*result.row.location())
    log.start_match(origin, f"x01 {'play' if is_draw else 'legs'}={length}", players, result.day)
    # The loser's legs go first, or the match would end before them.
    for seat in sorted((0, 1), key=legs.__getitem__):
        log.add(origin, *[f"award leg {seat + 1}"] * legs[seat])
