"""The marker's menu, for moves that are not throws, such as a substitution."""

from typing import Any

from scoreboard.features.bots.names import tagged_level
from scoreboard.features.marker.move_menu import MoveMenu
from scoreboard.features.marker.read_back import read_back
from scoreboard.features.menus.covering import open_over
from scoreboard.features.menus.menu import ConfirmEnding, Menu, Row
from scoreboard.features.menus.names import ROW_WIDTH, side_names
from scoreboard.features.menus.people import PersonMenu, guest_name
from scoreboard.rules.asks import Choice
from scoreboard.rules.moves import allows, apply
from scoreboard.rules.short_names import short_person
from scoreboard.screens.sides import person_name
from scoreboard.ui.console import Console
from scoreboard.ui.legend import HELP

# The moves that give away a leg or a place, and how each is read back after the side's name.
_GIVE_AWAY = {"award leg": " is given the leg", "retire": " has left"}


class MarkerMenu(Menu):
    """The menu during a match. Rows that do not apply are left out, but digits never change."""

    def __init__(self, console: Console) -> None:
        game = self._game = console.scorer.require_match().game
        rows = [Row("new game", self._open, "show_setup", key="1")]
        asker = console.play.asker
        if asker:
            for key, (label, verb) in zip("23", game.SIDE_MOVES):
                if allows(game, (verb, game.seat + 1)):
                    rows.append(Row(label, self._ask_side, label, verb, key=key))
            rows.append(Row("substitute", self._ask_who_goes, key="4"))
            rows.append(Row("end match", self._ask_winner, key="5"))
            rows.append(Row("side leaves", self._ask_side, "who leaves?", "retire", key="6"))
            if allows(game, ("join", guest_name(game.sides, 1))):
                rows.append(Row("side joins", self._ask_who_joins, key="7"))
        rows.append(Row("chalkboard", console.open_menu, "Chalkboard", key="8"))
        # The rest have keys of their own in play, and are here for the four buttons.
        if game.HAS_SHEET:
            rows.append(Row("score card", console.open_menu, "ScoreCard", key="9"))
        rows.append(Row("help", console.open_menu, "Help", key=HELP))
        if asker:
            rows += [Row(choice.label, self._take, choice) for choice in asker.ask.others]
        # These have no digit, so that a score keyed after a stray D changes no setting.
        if console.play.quick_keys and console.play.wants_darts():
            rows.append(Row(console.play.quick_keys.label(), self._switch_keys))
        uses_favourites = game.HAS_FAVOURITES and console.settings.hints
        due = game.due()
        if uses_favourites and due and not tagged_level(console.scorer.require_match().tags, due):
            rows.append(Row("my double", self._ask_double))
        rows.append(Row("settings", self._open, "open_settings"))
        super().__init__(console, "", rows)

    def ask(self, title: str, rows: list[Row]) -> None:
        self.console.modes.open(MoveMenu(self.console, title, rows))

    def _open(self, hook: str) -> None:
        open_over(self, ("MarkerMenu",), hook)

    def _play(self, move: tuple[Any, ...]) -> None:
        """Play a move, but ask first if it ends the match: a stray D and then 51 gets here."""
        play, after = self.console.play_move, self._game.copy()
        apply(after, move)
        if after.winners is None:
            play(move)
            if move[0] in _GIVE_AWAY:
                name = self._game.short_name(move[1] - 1)
                read_back(self.console, name + _GIVE_AWAY[move[0]])
        else:
            self.console.modes.open(
                ConfirmEnding(self.console, "end the match?", Row("end it", play, move))
            )

    def _take(self, choice: Choice) -> None:
        asker = self.console.play.asker
        assert asker
        self.console.modes.close()
        asker.take(choice)

    def _switch_keys(self) -> None:
        quick_keys = self.console.play.quick_keys
        assert quick_keys
        self.console.modes.close()
        quick_keys.switch()

    def _ask_double(self) -> None:
        from scoreboard.features.favourites.menu import DoublesMenu

        self.console.modes.open(DoublesMenu(self.console))

    def _side_rows(self, verb: str) -> list[Row]:
        names = side_names(self._game)
        return [Row(names[seat], self._play, (verb, seat + 1)) for seat in self._game.playing()]

    def _ask_side(self, title: str, verb: str) -> None:
        self.ask(title, self._side_rows(verb))

    def _ask_winner(self) -> None:
        self.ask("who wins?", self._side_rows("award") + [Row("nobody", self._play, ("abandon",))])

    def _ask_who_joins(self) -> None:
        def join(name: str) -> None:
            self._play(("join", name))

        sides = self._game.sides
        menu = PersonMenu(self.console, "who joins?", sides, join, guest_number=len(sides) + 1)
        self.console.modes.open(menu)

    def _ask_who_goes(self) -> None:
        rows = [
            Row(person_name(self._game.sides, name, ROW_WIDTH), self._ask_who_comes, seat, name)
            for seat in self._game.playing()
            for name in self._members(seat)
        ]
        self.ask("who goes off?", rows)

    def _ask_who_comes(self, seat: int, going: str) -> None:
        def bring_on(name: str) -> None:
            self._play(("sub", going, name))

        swaps = [
            Row("swap " + short_person(self._game.sides, name), bring_on, name)
            for name in self._members(seat)
            if name != going
        ]
        menu = PersonMenu(self.console, "who comes on?", self._game.sides, bring_on, swaps)
        self.console.modes.open(menu)

    def _members(self, seat: int) -> list[str]:
        """Return the side's members once each, though one may throw twice in its order."""
        names = self._game.sides[seat][1]
        return [name for index, name in enumerate(names) if name not in names[:index]]
