"""The averages, fair starts from them, and the house records."""

from scoreboard.features.bots.names import AVERAGE_STEP, LOWEST_AVERAGE, level_in
from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.stats.house_stats import (
    MARKS,
    POINTS,
    Figures,
    format_average,
    format_record,
)
from scoreboard.rules import facts
from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.setup.plan import Plan
    from scoreboard.ui.console import Console


def open_averages(console: "Console", plan: "Plan") -> None:
    """For the game that is being set up, the best first."""
    place = MARKS if plan.rules.AVERAGES == facts.MARKS else POINTS
    figures = Figures(console.scorer)
    ranked = []
    for name in console.settings.regulars():
        person = figures.person(name)
        if person[place + 1]:
            ranked.append((-person[place], name))
    if not ranked:
        raise RefusalError("no regular has an average yet")
    rows = [
        Row(name, console.modes.close, value=format_average(-minus, place))
        for minus, name in sorted(ranked)
    ]
    _open(console, "marks a round" if place == MARKS else "3-dart average", rows)


def offer_starts(console: "Console", plan: "Plan") -> None:
    from scoreboard.features.stats.handicap import fair_starts

    figures = Figures(console.scorer)
    averages, unknown = [], []
    for _, members in plan.sides:
        total = 0
        for name in members:
            person, level = figures.person(name), level_in(name)
            as_a_bot = 100 * (LOWEST_AVERAGE + AVERAGE_STEP * (level - 1))
            total += as_a_bot if level else person[POINTS]
            if not (level or person[POINTS + 1] or name in unknown):
                unknown.append(name)
        averages.append(total // len(members))
    if unknown:
        more = " and %d more" % (len(unknown) - 2) if unknown[2:] else ""
        raise RefusalError("no average yet for %s%s" % (", ".join(unknown[:2]), more))
    [option] = [option for option in plan.rules.OPTIONS if option.name == "start"]
    level_start = plan.value(option, None)
    if isinstance(level_start, tuple):
        # An earlier offer may have raised every start.
        house = int(console.settings.house_options.get(option.name) or option.default or 0)
        level_start = max(level_start) if max(level_start) in option.usual else house
    starts = fair_starts(averages, level_start, plan.options["out"] != "straight")

    def use(chosen: list[int]) -> None:
        for seat, start in enumerate(chosen):
            plan.choose(option, seat, start)
        console.modes.close()

    rows = [
        Row("+".join(side[1]), use, starts, value=str(start))
        for side, start in zip(plan.sides, starts)
    ]
    rows.append(Row("all on", use, [level_start] * len(starts), value=str(level_start)))
    _open(console, "use these?", rows)


def open_records(console: "Console") -> None:
    records = Figures(console.scorer).records
    if not records:
        raise RefusalError("there are no records yet")

    def clear() -> None:
        Figures(console.scorer).clear_records()
        console.modes.close(2)
        console.screen.say("the records are cleared")

    def ask() -> None:
        _open(
            console, "clear records?", [Row("keep them", console.modes.close), Row("clear", clear)]
        )

    rows = []
    for record in records:
        rows.append(Row(record[0], console.modes.close))
        rows.append(Row(record[1], console.modes.close, value=format_record(record)))
    _open(console, "records", rows + [Row("clear them all", ask)])


def _open(console: "Console", title: str, rows: list[Row]) -> None:
    console.modes.open(Menu(console, title, rows))
