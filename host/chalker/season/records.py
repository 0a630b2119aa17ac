"""The season's records, and who holds each. Guests and bots hold none."""

import json
from typing import NamedTuple

from chalker.season.archive import Archive
from chalker.season.names import is_guest
from chalker.season.selection import IN_ORDER, Selection
from chalker.season.variants import title_of

# A match's average is a record only if it is over at least this many darts.
FEWEST_DARTS = 9
# Each record is listed separately for at most this many variants of its game.
MOST_VARIANTS = 4
_NAMED = 3

# (title, SQL for its value in a row of `figures`, SQL function for the best, decimal places)
_RECORDS = (
    ("Highest finish", "high_finish", "max", 0),
    ("Fewest darts in a leg", "best_leg", "min", 0),
    (
        "Best match average",
        f"CASE WHEN darts >= {FEWEST_DARTS} THEN 3.0 * points / darts END",
        "max",
        2,
    ),
    ("Most 180s in a match", "nullif(one_eighties, 0)", "max", 0),
    (
        "Best marks a round",
        f"CASE WHEN mark_darts >= {FEWEST_DARTS} THEN 3.0 * marks / mark_darts END",
        "max",
        2,
    ),
)


class Holder(NamedTuple):
    name: str
    number: int
    date: str
    date_assumed: bool


class Best(NamedTuple):
    # The title of the variant, or "" if only one was played and it has the default options.
    game: str
    value: str
    # The first few people to reach it, and how many more have.
    holders: list[Holder]
    more: int


class Record(NamedTuple):
    title: str
    # One for each variant, the most played first.
    bests: list[Best]


def records(archive: Archive, selection: Selection) -> list[Record]:
    guests = [row[0] for row in archive.execute("SELECT person FROM people") if is_guest(row[0])]
    selection = selection.counted().also(
        "person NOT IN (SELECT value FROM json_each(?))", json.dumps(guests)
    )
    source = f"""matches CROSS JOIN figures USING (number) JOIN people USING (person)
        WHERE {selection.where}"""
    found = []
    for title, figure, best, places in _RECORDS:
        values = dict(
            archive.execute(
                f"""SELECT variant, {best}({figure}) FROM {source} AND {figure} IS NOT NULL
                GROUP BY variant ORDER BY count(*) DESC, variant LIMIT {MOST_VARIANTS}""",
                selection.values,
            ).fetchall()
        )
        bests = []
        for variant, value in values.items():
            holders: dict[str, Holder] = {}
            for row in archive.execute(
                f"""SELECT name, number, date, date_assumed FROM {source}
                AND variant = ? AND {figure} = ? ORDER BY {IN_ORDER}""",
                (*selection.values, variant, value),
            ):
                holders.setdefault(row["name"], Holder(*row))
            named = list(holders.values())[:_NAMED]
            game = title_of(variant, values) if len(values) > 1 or " " in variant else ""
            bests.append(Best(game, f"{value:.{places}f}", named, len(holders) - len(named)))
        if bests:
            found.append(Record(title, bests))
    return found
