"""Random keys, contacts, waits and power cuts. It knows no menu, and finds them all by pressing."""

import importlib
import pkgutil

from chalker.league.loading import load_requests
from chalker.sim.canvas import PixelCanvas
from scoreboard import builds, features, ui
from scoreboard.features.maps.presets import PRESETS
from scoreboard.rules import catalogue
from scoreboard.rules.match import Match
from scoreboard.rules.notation import read_move
from scoreboard.screens.display import Display
from scoreboard.screens.scenes import Score
from scoreboard.storage import entries
from scoreboard.storage.journal import Journal
from scoreboard.ui.drawing import current_scene
from scoreboard.ui.modes import Mode
from scoreboard.ui.slips import REPEAT_MS
from tests.support.games import NAMES, random_answer
from tests.support.hands import Hands
from tests.support.loaded_league import make_league
from tests.support.matches import state

PIN = "1111"
SETTINGS = {
    "dartboard": ["none", *PRESETS, *PRESETS],
    "games": ["all", "all", "x01, yardzee, brag"],
    "hold_seconds": [0, 1, 6],
    "idle_minutes": [0, 1, 10],
    "knock_sensor": ["on", "off"],
    "mode": ["refereed"] * 9 + ["raw"],
    "pin": ["none", "none", PIN],
    "roster": ["", "Eve, Zoë, Bartholomew"],
    "unknown_single": ["inner", "ask"],
    "wait_for_start": ["on", "off"],
}
# Enough back keys to rub out the longest name, the key that gives up learning, and back again.
WAYS_OUT = {
    "keypad": ["*"] * 20 + ["D"] + ["*"] * 4,
    "buttons": ["undo"] * 20 + ["miss"] + ["undo"] * 4,
}


def every_mode():
    for package in (ui, features):
        for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
            importlib.import_module(module.name)
    modes = [Mode]
    for mode in modes:
        modes += mode.__subclasses__()
    return {mode for mode in modes if mode.__module__.startswith("scoreboard.")}


def _scored(match):
    """The state, but for what the controls note in it for the hints."""
    return state(match.game) | {"aims_outside": None}


class Monkey(Hands):
    """`reached` has the class of every mode that has been open, and `presses` counts its keys."""

    PRESS_MS = 20

    def __init__(self, chance, build, game, **settings):
        chosen = {key: chance.choice(values) for key, values in SETTINGS.items()}
        super().__init__(chance, build, **chosen | settings)
        self.reached = set()
        self.presses = self.longest_way_out = 0
        self._replayed = self._record = None
        self._keys = sorted(self.key_contacts)
        self._ways_out = [way for way in WAYS_OUT.values() if way[0] in self._keys]
        if chance.random() < 0.9:
            fewest, most = catalogue.load(game).SIDES
            sides = chance.choice([max(fewest, min(2, most)), chance.randint(fewest, most)])
            self.start(game, ", ".join(NAMES[:sides]))

    def acts(self):
        """Each thing that it does, and its weight in the draw."""
        acts = {self._key: 50, self._row: 16, self._number: 8, self._dart: 8, self._answer: 5}
        return acts | {self._menu: 4, self._rest: 3, self._mash: 2, self._leave: 2, self._plug: 0.3}

    def run(self, steps):
        acts = self.acts()
        for act in self.chance.choices(list(acts), list(acts.values()), k=steps):
            act()
            self.check()
        self._leave()
        self._plug()

    def press(self, key):
        if key in self._keys:
            self.close(self.key_contacts[key], self.PRESS_MS).wait(self.PRESS_MS + 35)
            self.presses += 1
            self.reached.update(map(type, self.console.modes.all))

    def check(self):
        """The LEDs have the scene, and the scene has the match that the flash replays to."""
        console = self.console
        self.reached.add(type(console.display_only or console.modes.top))
        if self.match:
            assert _scored(self._replay()) == _scored(self.match)
        if console.peripherals.display and not console.screen.shows_pattern:
            scene, canvas = current_scene(console), self.board.canvas
            assert not isinstance(scene, Score) or scene.game is self.match.game
            # The small display's lines slide, so only the wall's has one picture for a scene.
            # While stale, the very next step draws.
            if canvas.width == 64 and self.chance.random() < 0.25 and not console.screen.is_stale:
                fresh = PixelCanvas()
                Display(fresh).show(scene, console.screen.now)
                assert fresh.shown == canvas.shown
                assert any(canvas.shown)

    def _replay(self):
        """By the rules alone, from a journal opened afresh."""
        if self._record != self.board.app.scorer.journal.last:
            journal = Journal(self.board.files)
            for number, kind, _, _, payload in journal.records(self._record or journal.match - 1):
                words = entries.decode_entry(kind, payload)
                if number == journal.match:
                    self._replayed = Match(*entries.read_match(payload)[1:3])
                elif number > journal.match and words[0] == "move":
                    self._replayed.play(read_move(words[1]))
            self._record = journal.last
        return self._replayed

    def _key(self):
        self.press(self.chance.choice(self._keys))

    def _menu(self):
        self.press(self.chance.choice(["D", "miss"]))

    def _row(self):
        """Any row of any list, however far down or up."""
        key = self.chance.choice([key for key in ("A", "B", "miss", "next") if key in self._keys])
        if self.console.modes.depth() > 1 or not self.match:
            for _ in range(self.chance.choice([1, 1, self.chance.randrange(9)])):
                self.press(key)
        self.press("#" if key in "AB" else "start")

    def _number(self):
        for key in self.chance.choice([PIN, str(self.chance.randint(0, 180))]) + "#":
            self.press(key)

    def _dart(self):
        if self._has_dartboard():
            self.strike(self._any_contact())
        self.board.knocks.knock()
        self.wait(250)

    def _answer(self):
        """Moves that the rules take, so that the late parts of a game are reached too."""
        for _ in range(self.chance.randint(1, 8) * (self.console.modes.top is self.console.play)):
            if self.match.game.winners is None:
                self.board.play(random_answer(self.match.game, self.chance))
        self.wait(10)

    def _rest(self):
        self.wait(self.chance.choice([800, 1600, 7000, 130_000]))

    def _mash(self):
        contacts = list(self.key_contacts.values())
        if self._has_dartboard():
            contacts += [self._any_contact() for _ in range(8)]
        for contact in self.chance.choices(contacts, k=self.chance.randint(2, 6)):
            length = self.chance.choice([0.3, 3, 30, 1500])
            self.close(contact, length, self.chance.uniform(0, 150))
        self.wait(self.chance.choice([200, 1700]))

    def _has_dartboard(self):
        return self.console.peripherals.input_kind not in (builds.KEYS, builds.TCA8418)

    def _any_contact(self):
        if self.console.peripherals.input_kind == builds.RIBBONS:
            return tuple(self.chance.sample(range(builds.RIBBON_LINES), 2))
        return self.chance.randrange(8), self.chance.randrange(builds.DARTBOARD_SENSE_LINES)

    def _leave(self):
        self.wait(1700)  # Until the last palm has been lifted.
        began = self.console.modes.top
        for count, key in enumerate([*self.chance.choice(self._ways_out), None]):
            if self._is_home():
                self.longest_way_out = max(self.longest_way_out, count)
                return
            self.wait(REPEAT_MS).press(key)
        raise AssertionError(f"no way out of {began}: still in {self.console.modes.all}")

    def _is_home(self):
        """In play with nothing half keyed, or at the set-up list, and with nothing over it."""
        console = self.console
        asker = console.play.asker if console.modes.top is console.play else None
        is_covered = console.screen.shows_pattern or console.screen.is_dimmed()
        is_half_keyed = asker and (asker.digits or not asker.is_fresh())
        if not console.peripherals.display:
            return console.modes.depth() == 1
        return console.modes.depth() == 1 and not is_covered and not is_half_keyed

    def _plug(self):
        before = self.match and _scored(self.match)
        self.power_on().wait(60)
        assert (self.match and _scored(self.match)) == before


class ShortOfHeapMonkey(Monkey):
    """Its board has so little heap free that a covered menu is unloaded."""

    def power_on(self):
        super().power_on().board.collect = lambda: 30_000
        return self


class LeagueMonkey(ShortOfHeapMonkey):
    """Its board has a loaded league. Random keys seldom get that far, so it is led there."""

    def __init__(self, chance, build, game):
        super().__init__(chance, build, game, mode="refereed")
        for verb, arguments in load_requests(make_league()):
            assert self.ask(verb, **arguments) == {}

    def acts(self):
        return super().acts() | {self._league_night: 2}

    def _league_night(self):
        """Open a night's menu or a list of fixtures, and press on into it."""
        self._leave()
        if self.console.modes.top is self.console.play:
            self.wait(REPEAT_MS).press("D")
            self.wait(1000).press("1")
        labels = {"tournament", "league night", "code so far", "result code", "result codes"}
        while found := self._rows_among(labels):
            self.console.modes.top.selected = found[0]
            labels.remove(self.console.modes.top.rows[found[0]].label)
            self.wait(REPEAT_MS).press("#")

    def _rows_among(self, labels):
        rows = getattr(self.console.modes.top, "rows", ())
        return [index for index, row in enumerate(rows) if row.label in labels]


class UnpluggingMonkey(Monkey):
    """It also pulls out the keypad of a shop-bought board, and plugs it in again."""

    # The keypad's chip ignores a shorter press.
    PRESS_MS = 40

    def acts(self):
        return super().acts() | {self._unplug: 2}

    def _unplug(self):
        keypad = self.board.scanner.chip
        keypad.unplug()
        for act in self.chance.choices([self._key, self._answer, self._rest], k=3):
            act()
            self.check()
        keypad.plug_in()
        self.wait(1100)
