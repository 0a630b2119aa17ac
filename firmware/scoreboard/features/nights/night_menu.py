"""The menu between a night's games: the next game, results, forfeits and changes of players."""

from collections.abc import Callable, Sequence
from typing import Any

from scoreboard import overlays
from scoreboard.features.menus.covering import open_over
from scoreboard.features.menus.menu import Menu, Row, numbered
from scoreboard.features.menus.names import BESIDE_VALUE, LINE_WIDTH, ROW_WIDTH
from scoreboard.features.nights import running
from scoreboard.features.nights.kinds import LEAGUE, STAYS_ON
from scoreboard.features.nights.night import Night, side_of
from scoreboard.features.nights.screens import show_night
from scoreboard.features.setup.start_screens import unless_playing
from scoreboard.features.waiting import leave_menus_for
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.short_names import forms_of
from scoreboard.screens.fonts import SMALL
from scoreboard.ui.console import Console

# In pixels: the room for two names in a row that has no digit.
_PAIR_WIDTH = 60
_MAX_OFFERED = 16


def night_menu(console: Console, conceding: int | None = None) -> "NightMenu | None":
    """Return the menu of the night that is under way, if there is one."""
    try:
        night = running.current_night(console.scorer)
    except RefusalError as refusal:
        console.scorer.notice = str(refusal)
        return None
    console.catch_up()  # It may have completed a forfeit that a power cut interrupted.
    return NightMenu(console, night, conceding) if night else None


def go_on_conceding(console: Console, team: int) -> None:
    """If a team that has given up has a game left, open the menu that will forfeit it."""
    menu = night_menu(console, team)
    if menu and menu.night.due():
        console.modes.open(menu)


class NightMenu(Menu):
    """A night's main menu. Given a `conceding` team, it forfeits one of its games when idle."""

    IGNORES_DARTS = True

    def __init__(self, console: Console, night: Night, conceding: int | None = None) -> None:
        self.night = night
        self._conceding = conceding
        self._forms = forms_of(night.names)
        due, is_league = night.due(), night.kind == LEAGUE
        rows = []
        match = console.scorer.match
        # A forfeit that was undone cannot be played on, since its players are placeholders.
        if night.playing and match and (match.count() or "forfeit" not in match.tags):
            rows.append(Row("play on", console.close_menus))
        elif due:
            label = "play " + night.numbered_label(due) if is_league else self._versus(due)
            rows.append(Row(label, self.unless_playing, self.play, due))
        label = "queue" if night.kind == STAYS_ON else "results"
        rows.append(Row(label, leave_menus_for, console, "open_results", key="1"))
        if is_league:
            rows.append(Row("the card", self._open_card, key="2"))
        elif due:
            label = "jump queue" if night.kind == STAYS_ON else "another pair"
            rows.append(Row(label, self._ask_who_is_next, key="2"))
        if due:
            rows.append(Row("forfeit", self.ask_forfeit, due, key="3"))
        if not night.is_finished() and night.present():
            label = "give up" if is_league else "leave" if night.kind == STAYS_ON else "withdraw"
            rows.append(Row(label, self._ask_who_leaves, key="4"))
        if night.can_join():
            rows.append(Row("join", self._ask_who_joins, key="5"))
        rows.append(Row("casual game", self._open_setup, key="6"))
        label = "adjourn" if self._would_adjourn() else "end the night"
        rows.append(Row(label, self._ask_end, key="7"))
        league = night.as_league()
        if league and league.fixture and any(league.results):
            row = Row("code so far" if due else "result code", self._show_code, key="8" * bool(due))
            rows.insert(len(rows) if due else 0, row)
        super().__init__(console, self._title(due), rows)

    def _title(self, due: int) -> str:
        night = self.night
        if league := night.as_league():
            score = " %s-%s " % (league.format_points(0), league.format_points(1))
            title = self._joined((0, 1), score, LINE_WIDTH)
            return title if SMALL.measure(title) <= LINE_WIDTH else "score" + score
        if due:
            return night.label(due)
        champion = night.champion()
        if champion is not None:
            return self._name(champion, BESIDE_VALUE) + " wins!"
        return "night over" if night.is_finished() else "who plays?"

    def _name(self, entrant: int, width: int = ROW_WIDTH) -> str:
        return self._joined((entrant,), "", width)

    def _versus(self, number: int) -> str:
        pair = self.night.pair(number)
        text = self._joined(pair, " v ", _PAIR_WIDTH)
        return text if SMALL.measure(text) <= _PAIR_WIDTH else self._joined(pair, "/", _PAIR_WIDTH)

    def _joined(self, pair: Sequence[int], between: str, width: int) -> str:
        """Join entrants' names: whole if they fit, or else in their short forms."""
        forms = self._forms
        text = between.join([forms[entrant][0] for entrant in pair])
        if SMALL.measure(text) > width:
            text = between.join([forms[entrant][1] for entrant in pair])
        return text

    def unless_playing(self, action: Callable[..., None], *arguments: Any) -> None:
        unless_playing(self.console, action, *arguments)

    def play(self, number: int) -> None:
        console = self.console
        league = self.night.as_league()
        if league and league.fixture:
            size = league.card_game(number).size
            tonight = [
                {each for sides in league.numbers for each in sides[team]} for team in (0, 1)
            ]
            leave_menus_for(
                console, "open_squads", league.league_id, league.names, number, size, tonight
            )
        elif league:
            known = [league.players(0), league.players(1)]
            game = league.names, number, league.card_game(number).size, known
            leave_menus_for(console, "open_line_up", game)
        else:
            leave_menus_for(console, "start_game", number, [])

    def change(self, action: Callable[..., None], *arguments: Any) -> None:
        try:
            action(*arguments)
            running.save_change(self.console.scorer, self.night)
        finally:
            show_night(self.console)  # This reloads the night, in case the change was not saved.

    def _confirm(self, title: str, yes: Row) -> None:
        """Ask for a yes that no digit gives, since someone may key a score without looking."""
        modes = self.console.modes
        modes.open(Menu(self.console, title, [Row("no", modes.close), yes]))

    def _show_code(self) -> None:
        overlays.find("show_code")(self.console, overlays.find("code_of")(self.night))

    def _open_card(self) -> None:
        from scoreboard.features.nights.card_menu import open_card

        open_card(self)

    def _ask_who_is_next(self) -> None:
        night = self.night
        if night.kind == STAYS_ON:
            rows = [
                Row(self._name(entrant), self.change, night.move, night.names[entrant], 0)
                for entrant in night.order[1:]
            ]
            numbered(rows)
        else:
            # Two names leave no room for a digit.
            numbers = [number for _, number in zip(range(_MAX_OFFERED), night.waiting())]
            rows = [Row(self._versus(at), self.unless_playing, self.play, at) for at in numbers]
        if rows:
            self.console.modes.open(Menu(self.console, "who is next?", rows))

    def ask_forfeit(self, number: int) -> None:
        rows = []
        for entrant in self.night.pair(number):
            name, yes = self._name(entrant), Row("yes, forfeits", self._forfeit, number, entrant)
            rows.append(Row(name, self._confirm, name, yes))
        self.ask("who forfeits?", rows)

    def _forfeit(self, number: int, loser: int) -> None:
        if number == self.night.playing:
            running.forfeit(self.console.scorer, self.night, number, loser)
        else:
            self.unless_playing(leave_menus_for, self.console, "forfeit_game", number, loser)

    def _ask_who_leaves(self) -> None:
        night = self.night
        rows = [Row(self._name(each), self._confirm_leaving, each) for each in night.present()]
        self.ask("who?", rows)

    def _confirm_leaving(self, entrant: int) -> None:
        call = self.console, "give_up", entrant
        if self.night.kind != LEAGUE:
            yes = Row("yes, leaves", self._withdraw, entrant)
        elif self.night.playing:
            yes = Row("forfeit the rest", leave_menus_for, *call)
        else:
            yes = Row("forfeit the rest", self.unless_playing, leave_menus_for, *call)
        self._confirm(self._name(entrant), yes)

    def _withdraw(self, entrant: int) -> None:
        running.withdraw(self.console.scorer, self.night, entrant)
        show_night(self.console)

    def idle(self) -> None:
        team, self._conceding = self._conceding, None
        if team is not None:
            running.forfeit(self.console.scorer, self.night, self.night.due(), team)
            self.console.catch_up()
            go_on_conceding(self.console, team)

    def _ask_who_joins(self) -> None:
        from scoreboard.features.menus.people import PersonMenu

        console, night = self.console, self.night
        sides = [side_of(night.names[entrant]) for entrant in night.present()]
        menu = PersonMenu(console, "who joins?", sides, lambda name: self.change(night.join, name))
        console.modes.open(menu)

    def _open_setup(self) -> None:
        open_over(self, ("setup_mode",), "open_casual_setup")

    def _would_adjourn(self) -> bool:
        league = self.night.as_league()
        return bool(league and league.fixture and any(league.results) and league.due())

    def _ask_end(self) -> None:
        if self._would_adjourn():
            self._confirm("adjourn?", Row("yes, keep card", self._end))
        else:
            self._confirm("end the night?", Row("yes, end it", self._end))

    def _end(self) -> None:
        console = self.console
        console.defer("end_night")
        if console.scorer.finished_at():
            console.defer("show_result")  # Its pages no longer show the night.
        leave_menus_for(console)
