"""The menus that show averages, offer fair starting scores, and show the house records."""

from typing import TYPE_CHECKING

from scoreboard.features.bots.names import AVERAGE_STEP, LOWEST_AVERAGE, level_in
from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.menus.names import BESIDE_VALUE, fit_names
from scoreboard.features.stats.figures import format_average
from scoreboard.features.stats.house_stats import HouseStats, format_value
from scoreboard.features.stats.pages import holders_of
from scoreboard.rules import facts
from scoreboard.rules.refusal import RefusalError
from scoreboard.ui.console import Console

if TYPE_CHECKING:
    from scoreboard.features.setup.plan import Plan

# In pixels: the room for a name beside an average such as 100.25.
_BESIDE_AVERAGE = 34


def open_averages(console: Console, plan: "Plan") -> None:
    """List the regulars' averages in the game that is being set up, best first."""
    by_marks = plan.rules.AVERAGES == facts.MARKS
    stats = HouseStats(console.scorer)
    ranked = []
    for name in console.settings.regulars():
        person = stats.person(name)
        if person.mark_darts if by_marks else person.point_darts:
            ranked.append((-(person.marks if by_marks else person.points), name))
    if not ranked:
        raise RefusalError("no regular has an average yet")
    ranked.sort()
    labels = fit_names([name for _, name in ranked], _BESIDE_AVERAGE)
    rows = [
        Row(label, console.modes.close, value=format_average(-negated, plan.rules.AVERAGES))
        for label, (negated, _) in zip(labels, ranked)
    ]
    _open(console, "marks a round" if by_marks else "3-dart average", rows)


def offer_starts(console: Console, plan: "Plan") -> None:
    """Offer a starting score for each side, worked out from its members' averages."""
    from scoreboard.features.stats.handicap import LEAST_START, fair_starts

    stats = HouseStats(console.scorer)
    averages, unknown = [], []
    for _, members in plan.sides:
        total = 0
        for name in members:
            person, level = stats.person(name), level_in(name)
            bot_average = 100 * (LOWEST_AVERAGE + AVERAGE_STEP * (level - 1))
            total += bot_average if level else person.points
            if not (level or person.point_darts or name in unknown):
                unknown.append(name)
        averages.append(total // len(members))
    if unknown:
        more = " and %d more" % (len(unknown) - 2) if unknown[2:] else ""
        raise RefusalError("no average yet for %s%s" % (", ".join(unknown[:2]), more))
    [option] = [option for option in plan.rules.OPTIONS if option.name == "start"]
    equal_start = plan.value(option, None)
    if isinstance(equal_start, tuple):
        # An earlier offer may have raised every start to bring the weakest side up to LEAST_START.
        house = int(console.settings.house_options.get(option.name) or option.default or 0)
        was_raised = min(equal_start) <= LEAST_START and max(equal_start) not in option.usual
        equal_start = house if was_raised else max(equal_start)
    starts = fair_starts(averages, equal_start, plan.options["out"] != "straight")

    def use(chosen: list[int]) -> None:
        for seat, start in enumerate(chosen):
            plan.choose(option, seat, start)
        console.modes.close()

    labels = fit_names(["+".join(members) for _, members in plan.sides], BESIDE_VALUE)
    rows = [Row(label, use, starts, value=str(start)) for label, start in zip(labels, starts)]
    rows.append(Row("all on", use, [equal_start] * len(starts), value=str(equal_start)))
    _open(console, "use these?", rows)


def open_records(console: Console) -> None:
    records = HouseStats(console.scorer).records
    if not records:
        _open_bests(console)
        return

    def clear() -> None:
        HouseStats(console.scorer).clear_records()
        console.modes.close(2)
        console.screen.say("the records are cleared")

    def confirm() -> None:
        choices = [Row("keep them", console.modes.close), Row("clear", clear)]
        _open(console, "clear records?", choices)

    rows = []
    for record, holder in zip(records, holders_of(records)):
        rows.append(Row(record.title, console.modes.close))
        rows.append(Row(holder, console.modes.close, value=format_value(record)))
    rows += [Row("clear them all", confirm), Row("personal bests", _open_bests, console)]
    _open(console, "records", rows)


def _open_bests(console: Console) -> None:
    from scoreboard.features.stats.bests_menu import open_bests

    open_bests(console, can_clear=True)


def _open(console: Console, title: str, rows: list[Row]) -> None:
    console.modes.open(Menu(console, title, rows))
