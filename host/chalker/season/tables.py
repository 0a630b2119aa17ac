"""The season's tables as rows of text, for the terminal and the report alike."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chalker.season.nights import Team
from chalker.season.standings import RESULTS, Standing, ladder, league_rank
from chalker.season.variants import title_of
from chalker.season.wording import figure, outcome, percent, points


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    # The columns of text, which are aligned left. The others are numbers, aligned right.
    words: Sequence[int] = (0,)


def league(everyone: list[Standing], shown: list[Standing]) -> Table:
    places = _places([row for row in everyone if not row["guest"]], league_rank)
    keys = ("played", *RESULTS, "legs_won", "legs_lost", "league_points")
    headings = ["", "Player", "Played", "Won", "Drawn", "Lost", "Legs won", "Legs lost", "Points"]
    rows = [
        [places.get(row["player"], ""), row["player"], *(str(row[key]) for key in keys)]
        for row in shown
        if row["played"]
    ]
    return Table("League table", headings, rows, words=(1,))


def teams(ranked: list[Team]) -> Table:
    ranks = [team.rank for team in ranked]
    rows = [
        [
            str(ranks.index(team.rank) + 1),
            team.name,
            str(team.results.total()),
            *(str(team.results[result]) for result in RESULTS),
            *map(points, team.points),
        ]
        for team in ranked
    ]
    headings = ["", "Team", "Played", "Won", "Drawn", "Lost", "For", "Against"]
    return Table("Teams", headings, rows, words=(1,))


def elo_ladder(everyone: list[Standing], shown: list[Standing]) -> Table:
    places = _places(ladder(everyone), lambda row: row["elo"])
    rows = [[places[row["player"]], row["player"], figure(row["elo"])] for row in ladder(shown)]
    return Table("Elo ladder", ["", "Player", "Rating"], rows, words=(1,))


def x01(shown: list[Standing]) -> Table:
    """The X01 figures. Best legs are all from one variant: the commonest in people's wins."""
    bests = [row["best_legs"] for row in shown if row.get("best_legs")]
    variants = {variant for each in bests for variant in each}
    usual = Counter(next(iter(each)) for each in bests).most_common(1)
    variant = usual[0][0] if len(variants) > 1 else ""
    headings = ["Player", "Darts", "Average", "First 9", "Checkout", "100+", "140+", "180"]
    headings += ["High out", f"Best leg ({title_of(variant, variants)})" if variant else "Best leg"]
    rows = [
        [
            row["player"],
            str(row["darts"]),
            *(figure(row[key], 2) for key in ("average", "first_nine")),
            percent(row["checkout_rate"]),
            *(str(row[key]) for key in ("tons", "ton_forties", "one_eighties")),
            figure(row["high_finish"]),
            figure(row["best_legs"].get(variant) if variant else row["best_leg"]),
        ]
        for row in _best_first(shown, "average")
    ]
    return Table("X01", headings, rows)


def cricket(shown: list[Standing]) -> Table:
    rows = [
        [
            row["player"],
            str(row["cricket_darts"]),
            str(row["marks"]),
            figure(row["marks_a_round"], 2),
        ]
        for row in _best_first(shown, "marks_a_round")
    ]
    return Table("Cricket", ["Player", "Darts", "Marks", "Marks a round"], rows)


def scoring(shown: list[Standing]) -> Table:
    rows = [
        [row["player"], str(row["scoring_darts"]), figure(row["scoring_average"], 2)]
        for row in _best_first(shown, "scoring_average")
    ]
    return Table("Scoring practice", ["Player", "Darts", "Average"], rows)


def meetings(shown: list[Standing]) -> Table:
    rows = [
        [row["player"], opponent, *(str(record[result]) for result in RESULTS)]
        for row in shown
        for opponent, record in row["head_to_head"].items()
    ]
    return Table("Head to head", ["Player", "Against", "Won", "Drawn", "Lost"], rows, (0, 1))


def grid(shown: list[Standing]) -> Table:
    """The head-to-head grid. A cell is won-lost, or won-drawn-lost, for its row's player."""
    met = [row for row in shown if row["head_to_head"]]
    rows = [
        [str(place), row["player"]]
        + [_record(row["head_to_head"].get(other["player"])) for other in met]
        for place, row in enumerate(met, 1)
    ]
    return Table("Head to head", ["", "Player", *(row[0] for row in rows)], rows, words=(1,))


def matches(listed: list[dict[str, Any]]) -> Table:
    rows = [
        [
            str(match["number"]),
            match["date"] + "*" * match["date_assumed"],
            match["event"] or "",
            match["game"] or "",
            " v ".join(match["players"]),
            "; ".join([outcome(match), *remarks(match)]),
        ]
        for match in listed
    ]
    return Table("", ["Match", "Date", "Event", "Game", "Sides", "Result"], rows, (1, 2, 3, 4, 5))


def remarks(match: dict[str, Any]) -> list[str]:
    notes = ["void"] * match["void"]
    if match["refusal"]:
        notes.append("refused lines skipped" if match["counted"] else "set aside")
    return notes + ["a copy differs"] * bool(match["differing_copies"])


def _record(record: dict[str, int] | None) -> str:
    if not record:
        return ""
    return "-".join(str(record[key]) for key in RESULTS if key != "drawn" or record[key])


def _best_first(rows: list[Standing], key: str) -> list[Standing]:
    return sorted((row for row in rows if row[key] is not None), key=lambda row: -row[key])


def _places(rows: list[Standing], rank: Callable[[Standing], object]) -> dict[str, str]:
    first: dict[object, int] = {}
    return {
        row["player"]: str(first.setdefault(rank(row), place)) for place, row in enumerate(rows, 1)
    }
