"""The night's own screen: it calls the next game, and has whatever else may happen tonight."""

from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.nights import running
from scoreboard.features.nights.night import LEAGUE, STAYS_ON, side_of
from scoreboard.features.nights.screens import show_night
from scoreboard.features.setup.start_screens import show_start, unless_playing
from scoreboard.rules.refusal import RefusalError
from scoreboard.screens.fonts import SMALL
from scoreboard.screens.scenes import Listing
from scoreboard.screens.sides import shorten
from scoreboard.ui.legend import BACK, MENU, UP
from scoreboard.ui.modes import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreboard.features.nights.night import Night
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console

# In pixels, so that two fit on a line.
_NAME_WIDTH = 24
_MOST_OFFERED = 16
_BEATS_A_PAGE = 3


def night_menu(console: "Console") -> "NightMenu | None":
    """The menu of the night that is under way, if there is one."""
    try:
        night = running.current_night(console.scorer)
    except RefusalError as refusal:
        console.scorer.notice = str(refusal)
        return None
    console.catch_up()  # It may have finished a forfeit that a power cut interrupted.
    return NightMenu(console, night) if night else None


class NightMenu(Menu):
    """While `giving_up` is a team, it forfeits that team's games, one at each idle moment."""

    IGNORES_DARTS = True

    def __init__(self, console: "Console", night: "Night", giving_up: int | None = None) -> None:
        self.night = night
        self._giving_up = giving_up
        due, is_league = night.due(), night.kind == LEAGUE
        rows = []
        match = console.scorer.match
        # A forfeit that was undone has only stand-ins to play on with.
        if night.playing and match and (match.count() or "forfeit" not in match.tags):
            rows.append(Row("play on", console.close_menus))
        elif due:
            called = "play %d %s" % (due, night.label(due)) if is_league else self._versus(due)
            rows.append(Row(called, self.unless_playing, self.play, due))
        rows.append(Row("queue" if night.kind == STAYS_ON else "results", self._show, key="1"))
        if is_league:
            rows.append(Row("the card", self._open_card, key="2"))
        elif due:
            label = "jump queue" if night.kind == STAYS_ON else "another pair"
            rows.append(Row(label, self._ask_other, key="2"))
        if due:
            rows.append(Row("forfeit", self.ask_forfeit, due, key="3"))
        if not night.is_finished() and night.present():
            label = "give up" if is_league else "leave" if night.kind == STAYS_ON else "withdraw"
            rows.append(Row(label, self._ask_leaver, key="4"))
        if not is_league:
            rows.append(Row("join", self._ask_joiner, key="5"))
        rows.append(Row("casual game", self._open_setup, key="6"))
        rows.append(Row("end the night", self._ask_end, key="7"))
        super().__init__(console, self._title(due), rows)

    def _title(self, due: int) -> str:
        night = self.night
        if night.kind == LEAGUE:
            score = " %s-%s " % (night.points(0), night.points(1))  # type: ignore[attr-defined]
            return score.join([shorten(name, 32 - 2 * len(score)) for name in night.names])
        return night.label(due) if due else "night over" if night.is_finished() else "who plays?"

    def _versus(self, place: int) -> str:
        names = [self.night.names[number] for number in self.night.pair(place)]
        room = max(_NAME_WIDTH, 2 * _NAME_WIDTH - min([SMALL.width(name) for name in names]))
        return " v ".join([shorten(name, room) for name in names])

    def unless_playing(self, action: "Callable[..., None]", *arguments: "Any") -> None:
        unless_playing(self.console, action, *arguments)

    def play(self, place: int) -> None:
        if self.night.kind == LEAGUE:
            from scoreboard.features.nights.league_menus import Picking

            self.console.modes.open(Picking(self.console, self.night, place, [((), ())]))  # type: ignore[arg-type]
        else:
            show_start(self.console, running.play(self.console.scorer, self.night, place, [], True))

    def change(self, action: "Callable[..., None]", *arguments: "Any") -> None:
        try:
            action(*arguments)
            running.keep(self.console.scorer, self.night)
        finally:
            show_night(self.console)  # As it is on flash, if it could not be saved.

    def _confirm(self, title: str, yes: Row) -> None:
        """No digit says yes, since a score may be keyed without looking."""
        self.console.modes.open(
            Menu(self.console, title, [Row("no", self.console.modes.close), yes])
        )

    def _show(self) -> None:
        self.console.modes.open(_Results(self.console, self.night))

    def _open_card(self) -> None:
        from scoreboard.features.nights.league_menus import open_card

        open_card(self)

    def _ask_other(self) -> None:
        night = self.night
        if night.kind == STAYS_ON:
            names = [night.names[number] for number in night.order[1:]]
            rows = [Row(name, self.change, night.move, name, 0) for name in names]
        else:
            places = [place for _, place in zip(range(_MOST_OFFERED), night.waiting())]
            rows = [Row(self._versus(at), self.unless_playing, self.play, at) for at in places]
        if rows:
            self.ask("who is next?", rows)

    def ask_forfeit(self, place: int) -> None:
        night = self.night
        rows = [Row(night.names[who], self._forfeit, place, who) for who in night.pair(place)]
        self.ask("who forfeits?", rows)

    def _forfeit(self, place: int, loser: int) -> None:
        arguments = self.console.scorer, self.night, place, loser
        if place == self.night.playing:
            running.forfeit(*arguments)
        else:
            self.unless_playing(running.forfeit, *arguments)

    def _ask_leaver(self) -> None:
        night = self.night
        self.ask("who?", [Row(night.names[who], self._ask_sure, who) for who in night.present()])

    def _ask_sure(self, who: int) -> None:
        if self.night.kind != LEAGUE:
            yes = Row("yes, leaves", self._withdraw, who)
        elif self.night.playing:
            yes = Row("forfeit the rest", self._give_up, who)
        else:
            yes = Row("forfeit the rest", self.unless_playing, self._give_up, who)
        self._confirm(self.night.names[who], yes)

    def _withdraw(self, who: int) -> None:
        running.withdraw(self.console.scorer, self.night, who)
        show_night(self.console)

    def _give_up(self, team: int) -> None:
        console = self.console
        running.forfeit(console.scorer, self.night, self.night.due(), team)
        console.catch_up()
        night = running.current_night(console.scorer)
        if night and night.due():
            console.modes.open(NightMenu(console, night, team))

    def idle(self) -> None:
        team, self._giving_up = self._giving_up, None
        if team is not None:
            self._give_up(team)

    def _ask_joiner(self) -> None:
        from scoreboard.features.menus.people import People

        night = self.night
        sides = [side_of(night.names[number]) for number in night.present()]
        self.console.modes.open(
            People(self.console, "who joins?", sides, lambda name: self.change(night.join, name))
        )

    def _open_setup(self) -> None:
        from scoreboard.features.setup.menu import Setup

        self.console.modes.open(Setup(self.console))

    def _ask_end(self) -> None:
        if self.night.is_finished():
            self._end()
        else:
            self._confirm("end the night?", Row("yes, end it", self._end))

    def _end(self) -> None:
        running.end(self.console.scorer)
        show_night(self.console)


class _Results(Mode):
    """The pages turn by themselves, or by key."""

    def __init__(self, console: "Console", night: "Night") -> None:
        super().__init__(console)
        console.scorer.board.collect()
        from scoreboard.features.nights.pages import pages_of

        self._pages = pages_of(night)
        self._first = self._shown = 0

    def press(self, key: str) -> None:
        if key in BACK or key == MENU:
            self.console.modes.close()
        self._first = self._shown = self._shown + (-1 if key in UP else 1)

    def scene(self) -> "Scene":
        console = self.console
        self._shown = (self._first + console.screen.beat // _BEATS_A_PAGE) % len(self._pages)
        footer = "UNDO goes back" if console.by_buttons else "# more  * back"
        return Listing("", self._pages[self._shown], None, footer)
