"""What the weekly sheet says, as blocks of rows. `sheet_files.py` turns it into a page."""

import unicodedata
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from chalker.league.current import remarks
from chalker.league.model import Fixture, League, Transfer
from chalker.league.players import leading_players, player_standings
from chalker.league.scoring import format_score
from chalker.league.table import counted_score, league_table, outstanding, table_notes
from chalker.logs.result import printable
from chalker.season.tables import Table
from chalker.season.wording import day_in_words

_WEEK_DAYS = 7
# The most that are listed of each, so that the print stays legible.
_FIXTURES, _PLAYERS, _NOTICES, _TRANSFERS = 16, 10, 20, 12


class Column(NamedTuple):
    # Its share of the block's width, in per cent.
    width: int
    align: Literal["left", "center", "right"] = "right"
    is_bold: bool = False


class Row(NamedTuple):
    # A date or a note has one cell, which spans the columns.
    kind: Literal["headings", "cells", "date", "note"]
    cells: list[str]


class Block(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: list[Row]


class Sheet(NamedTuple):
    title: str
    date: str
    # The table takes the page's width. Below it are two columns.
    table: Block
    left: list[Block]
    right: list[Block]


_PLACE = Column(5)
_TABLE = (_PLACE, Column(39, "left", True), *[Column(8)] * 6, Column(8, is_bold=True))
_FIXTURE = (Column(42), Column(16, "center", True), Column(42, "left"))
_PLAYER = (Column(9), Column(32, "left"), Column(32, "left"), Column(15), Column(12, is_bold=True))
_TEXT = (Column(100, "left"),)


def weekly_sheet(league: League, today: date) -> Sheet:
    """Return the sheet of the current league. A block with nothing to say is left out."""
    waiting = outstanding(league, today)
    latest = _latest_results(league, today)
    coming = _next_fixtures(league, waiting)
    listed = {each.number for part in (latest, coming, waiting) for each in part[:_FIXTURES]}
    table = _table_block(league_table(league)._replace(title="Table"), _TABLE)
    table.rows.extend(
        _row("note", _with_names_marked(league, note)) for note in table_notes(league)
    )
    left = [
        _fixture_block(league, "Latest results", latest),
        _fixture_block(league, "Outstanding results", waiting),
        _players(league),
    ]
    right = [
        _fixture_block(league, "Next fixtures", coming),
        _notices(league, [each for each in league.fixtures if each.number not in listed], today),
        _transfers(league),
    ]
    left, right = ([block for block in blocks if block.rows] for blocks in (left, right))
    return Sheet(printable(league.name), day_in_words(today), table, left, right)


def _latest_results(league: League, today: date) -> list[Fixture]:
    """Return the fixtures played in the week up to the latest result, or ahead of their date."""
    played = [each for each in league.fixtures if counted_score(league, each)]
    days = [each.date for each in played]
    last = max([day for day in days if day <= today] or days, default=today)
    recent = [each for each in played if (last - each.date).days < _WEEK_DAYS]
    return sorted(recent, key=lambda each: each.date, reverse=True)


def _next_fixtures(league: League, waiting: list[Fixture]) -> list[Fixture]:
    """Return the unplayed fixtures in the week that begins with the next one."""
    due = {each.number for each in waiting}
    unplayed = [
        each
        for each in league.fixtures
        if not (each.number in due or league.is_struck_out(each) or counted_score(league, each))
    ]
    return [each for each in unplayed if (each.date - unplayed[0].date).days < _WEEK_DAYS]


def _table_block(table: Table, columns: Sequence[Column]) -> Block:
    rows = [_row("cells", *cells) for cells in table.rows]
    return Block(table.title, columns, rows and [_row("headings", *table.headings), *rows])


def _players(league: League) -> Block:
    block = _table_block(leading_players(league, _PLAYERS), _PLAYER)
    places = [row.place for row in player_standings(league)]
    if level := sum(place <= _PLAYERS for place in places[_PLAYERS:]):
        block.rows.append(_row("note", f"and {level} more level in place {places[_PLAYERS]}"))
    return block


def _fixture_block(league: League, title: str, fixtures: list[Fixture]) -> Block:
    rows = []
    for day, group in groupby(fixtures[:_FIXTURES], lambda each: each.date):
        rows.append(_row("date", f"{day:%A} {day_in_words(day)}"))
        for fixture in group:
            rows.append(_row("cells", fixture.home, _score(league, fixture), fixture.away))
            if notes := remarks(league, fixture):
                rows.append(_row("note", f"↳ {'; '.join(notes)}"))
    return Block(title, _FIXTURE, rows + _more(len(fixtures) - _FIXTURES))


def _notices(league: League, others: list[Fixture], today: date) -> Block:
    """What has happened to the fixtures that no other block lists, those nearest to today first."""
    lines = [
        f"{day_in_words(each.date)}, {_name(each.home)} {_score(league, each)} "
        f"{_name(each.away)}: {'; '.join(notes)}"
        for each in sorted(others, key=lambda each: abs(each.date - today))
        if not league.is_struck_out(each) and (notes := remarks(league, each))
    ]
    return _text_block("Notices", lines, _NOTICES)


def _transfers(league: League) -> Block:
    return _text_block("Transfers", list(map(_transfer, reversed(league.transfers))), _TRANSFERS)


def _transfer(transfer: Transfer) -> str:
    player, old, new = map(_name, (transfer.player, transfer.old_team, transfer.new_team))
    when = f" on {day_in_words(transfer.date)}" if transfer.date else ""
    return f"{player} transferred from {old} to {new}{when}"


def _text_block(title: str, lines: list[str], most: int) -> Block:
    rows = [_row("cells", line) for line in lines[:most]]
    return Block(title, _TEXT, rows + _more(len(lines) - most))


def _more(count: int) -> list[Row]:
    return [_row("note", f"and {count} more")] if count > 0 else []


def _score(league: League, fixture: Fixture) -> str:
    score = counted_score(league, fixture)
    return format_score(score) if score else "v"


def _with_names_marked(league: League, note: str) -> str:
    for team in league.teams:
        note = note.replace(f"{team.name}:", f"{_name(team.name)}:")
    return note


def _name(name: str) -> str:
    """A name for a sentence. One that is written right to left must not turn the score round."""
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return name + "\N{LEFT-TO-RIGHT MARK}" * is_right_to_left


def _row(kind: Literal["headings", "cells", "date", "note"], *cells: str) -> Row:
    return Row(kind, [printable(" ".join(cell.split())) for cell in cells])
