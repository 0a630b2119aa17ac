"""The set-up menu, which chooses a game and starts the match."""

from collections.abc import Sequence

from scoreboard import overlays
from scoreboard.features.files.checked_file import exists
from scoreboard.features.menus.covering import open_over
from scoreboard.features.menus.menu import Row
from scoreboard.features.setup.labels import game_label
from scoreboard.features.setup.plan import Plan
from scoreboard.features.setup.plan_menu import OptionsMenu, PlanMenu
from scoreboard.features.setup.start_screens import start_match, unless_playing
from scoreboard.features.waiting import leave_menus_for
from scoreboard.rules import catalogue
from scoreboard.screens.fonts import SMALL
from scoreboard.storage.paths import NIGHT, RESULT_CODES
from scoreboard.ui.console import Console
from scoreboard.ui.legend import HELP

# Up to this many games can each have a digit, so they are not grouped into families.
_MAX_IN_ONE_LIST = 9
# In pixels: the room for a game's name in the row that plays it.
_NAME_WIDTH = 40
# With less heap free, as between two casino games, the menus are unloaded before a match starts.
_ROOM_TO_START = 32 * 1024
# The kinds of night, named here so that listing them does not load `nights`.
_PUB_NIGHTS = (
    ("knockout", "knockout"),
    ("round-robin", "round robin"),
    ("stays-on", "winner stays"),
)


class Setup(PlanMenu):
    """The first menu. Options are in a separate one, so that digits there can type values."""

    def __init__(self, console: Console, plan: Plan | None = None) -> None:
        super().__init__(console, plan or Plan(console.scorer.match, console.settings), self.begin)

    def list_rows(self) -> list[Row]:
        name = self.game_name()
        # With no title, the panel has room for a fourth row.
        self.title = name if SMALL.measure(name) > _NAME_WIDTH else ""
        return [
            Row("play", self.start, value="" if self.title else name),
            Row("other games", self.ask_family, key="1"),
            Row("players", self._open_players, key="2", value=str(len(self.plan.sides))),
            Row("tournament", self._ask_night, key="3"),
            Row("options", self.open_options, key="4"),
            Row("help", self.open_help, self.plan.rules, key=HELP),
            Row("settings", open_over, self, ("Setup", self.plan), "open_settings"),
        ]

    def hints(self) -> list[str]:
        return ["# pick  C help", "A up  B down"]

    def game_name(self) -> str:
        name = catalogue.usual_name(self.plan.rules, self.plan.options)
        return name if name[-1].isdigit() else game_label(name)

    def begin(self) -> None:
        unless_playing(self.console, self._start_match)

    def _start_match(self) -> None:
        plan, console = self.plan, self.console
        match = plan.game_text(), plan.sides, {"starter": plan.starter_tag()}
        board = console.scorer.board
        free = board.collect()
        # During a night, a start also loads the night's code to record the last result.
        if free and (free < _ROOM_TO_START or exists(board.files, NIGHT)):
            leave_menus_for(console, "start_match", *match)
        else:
            start_match(console, *match)

    def _open(self, hook: str, *arguments: object) -> None:
        overlays.find(hook)(self.console, *arguments)

    def _open_night(self, hook: str, *arguments: object) -> None:
        board = self.console.scorer.board
        if exists(board.files, NIGHT):
            self._open("require_no_night")
            # The heap cannot hold both the last night's code and the menus for the next.
            overlays.unload_features(board)
        self._open(hook, *arguments)

    def open_options(self) -> None:
        self.selected = 0
        self.console.modes.open(OptionsMenu(self.console, self.plan, self.start))

    def _open_players(self) -> None:
        from scoreboard.features.setup.players_menu import PlayersMenu

        self.selected = 0
        self.console.modes.open(PlayersMenu(self.console, self.plan, self.start))

    def _ask_night(self) -> None:
        self.selected = 0
        rows = [
            Row(label, self._open_night, "open_pub_night", self.plan, kind, label)
            for kind, label in _PUB_NIGHTS
        ]
        rows.append(Row("league night", self._open_night, "open_league_night"))
        if self.console.scorer.journal.read(RESULT_CODES):
            rows.append(Row("result codes", self._open, "open_result_codes"))
        self.ask("", rows)

    def ask_family(self) -> None:
        self.selected = 0
        games = self.console.settings.menu_games()
        if len(games) <= _MAX_IN_ONE_LIST:
            self._ask_game(games, 1)
            return
        rows = []
        for _, label, names in catalogue.families():
            shown = [name for name in names if name in games]
            rows += [Row(label, self._ask_game, shown, 2)] * bool(shown)
        self.ask("", rows)

    def _ask_game(self, names: Sequence[str], depth: int) -> None:
        rows = [Row(game_label(name), self._choose_game, name, depth) for name in names]
        if len(rows) > _MAX_IN_ONE_LIST:
            rows[_MAX_IN_ONE_LIST].key = "0"
        self.ask("", rows)

    def _choose_game(self, name: str, depth: int) -> None:
        self.plan.change_game(name)
        self.console.modes.close(depth)
