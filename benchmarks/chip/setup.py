"""An emulated chip and its twin, a virtual scoreboard that says what the LEDs should show."""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING

from benchmarks.chip.figures import Plan
from chalker.install.firmware import fresh_files
from chalker.sim.flash import Chip as Flash
from scoreboard.input.gate import PULLING, WAITING
from scoreboard.rules.darts import format_dart
from scoreboard.rules.notation import format_move
from tests.support.games import random_answer
from tests.support.wall import Wall
from tests.system.chip.emulator import Chip, littlefs_image
from tests.system.chip.wall_build import BEDS, DARTBOARD, KEYS, Host, WallBuild

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

ERASE_MS, SLOWEST_ERASE_MS, PROGRAM_MS = 45, 400, 0.4
CONTACT_MS = 0.5
KEY_MS = 40
LONG_MATCH = 1000
# A contact is announced this long ahead, so that no scan that could see it is skipped.
NOTICE_MS = 0.5
# The emulated chip's, which a twin must share for its snapshots to serve there.
_CHIP_NAME = b"f" * 16
_PAIR = "Ann, Bob"
_CROWD = ", ".join(
    " + ".join(f"{side}{member} Featherstonehaugh-Lee" for member in "abc") for side in "ABCDEFGH"
)
# (game, sides), long enough for 1,000 moves. The last two have the most code and the longest moves.
MATCHES = {
    "x01": ("x01 start=501 legs=99", _PAIR),
    "cricket": ("cricket legs=99", _PAIR),
    "pokerdarts": ("pokerdarts start-chips=200 length=99", _CROWD),
    "dice-blackjack-betting": ("dice-blackjack-betting rounds=99", _CROWD),
}


@cache
def _installed() -> bytes:
    volume: bytes = littlefs_image(fresh_files() | {"/serial-number": _CHIP_NAME})
    return volume


def twin_of(game: str, players: str = _PAIR, moves: int = 0) -> Wall:
    """A virtual scoreboard that has played so far, on a flash that holds the firmware too."""
    twin = Wall(Flash(_installed()), build="wall", dartboard=DARTBOARD).start(game, players)
    chance = Random(1)
    for _ in range(moves):
        twin.board.play(next_move(twin, chance))
        twin.board.app.scorer.do_upkeep()
    return twin


def next_move(twin: Wall, chance: Random) -> "Move":
    """Any move on offer, but only a dart that closes a contact of the dartboard."""
    while True:
        move: Move = random_answer(twin.match.game, chance)
        if not isinstance(move, int) or move in BEDS:
            return move


def bare_chip(plan: Plan, files: bytes | dict[str, bytes]) -> Chip:
    return Chip(plan.uf2, files, ERASE_MS, PROGRAM_MS, fast=not plan.plain)


def at_next_erase(chip: Chip, action: Callable[[], None]) -> None:
    def once() -> None:
        chip.on_erase = lambda: None
        action()

    chip.on_erase = once


def provoke_an_erase(host: Host) -> None:
    """A long tag fills the journal's tail, which the board folds before it writes the next."""
    erases, last = len(host.chip.erases), host.ask("status")["last"]
    while len(host.chip.erases) == erases:
        try:
            last = host.ask("tag", key="note", text="x" * 240, after=last)["record"]
        except AssertionError:
            # The erase may come first, and a dart that lands in it then makes this tag stale.
            if len(host.chip.erases) == erases:
                raise


def without_parts(plan: Plan, twin: Wall) -> Host:
    """The twin's flash on a chip with no display or input, which is far quicker to emulate."""
    twin.ask("set", key="build", value="none")
    host = Host(bare_chip(plan, bytes(twin.chip.buffer)))
    host.chip.run(500)
    host.ask("status")
    return host


class WallChip:
    """The wall build, with a copy of the twin's flash, run until it shows the match."""

    def __init__(
        self, plan: Plan, twin: Wall, skip: tuple[str, ...] = ("scans", "refreshes")
    ) -> None:
        power_on = partial(Chip, plan.uf2, fast=not plan.plain)
        volume = bytes(twin.chip.buffer)
        self.board = WallBuild(power_on, skip=() if plan.plain else skip, volume=volume)
        self.chip = self.board.chip
        self.twin = twin.power_on()
        self.resumed_ms = self._shown_after(0)

    def throw(self, dart: int) -> float:
        """Gives the time from the contact's closing to the LEDs."""
        self.twin.throw(format_dart(dart))
        self.board.matrix.touch(*BEDS[dart], ms=CONTACT_MS, after=NOTICE_MS)
        return self._shown_after(self.chip.now + NOTICE_MS)

    def press(self, button: str) -> float:
        """Gives the time from the contact's closing to the LEDs."""
        self.twin.keys(button.upper())
        self.board.matrix.touch(*KEYS[button], ms=KEY_MS, after=NOTICE_MS)
        return self._shown_after(self.chip.now + NOTICE_MS)

    def send(self, move: "Move") -> None:
        last = self.twin.board.app.scorer.journal.last
        for board in (self.twin, self.board):
            board.ask("move", move=format_move(move), after=last)

    def open_gate(self) -> None:
        """Press START or NEXT, if a dart would not count without."""
        if button := {WAITING: "start", PULLING: "next"}.get(
            self.twin.board.app.console.gate.state
        ):
            self.press(button)
            self.chip.run(150)

    def _shown_after(self, began: float) -> float:
        """The time until a whole refresh has shown exactly the twin's picture."""
        wanted, refreshes = self.twin.board.canvas.shown, self.board.panel.refreshes
        self.chip.run_until(lambda: self.board.panel.pixels == wanted, within_ms=10_000)
        ended = began
        for refresh in reversed(refreshes):
            if refresh.pixels != wanted or refresh.ended < began:
                break
            ended = refresh.ended
        return ended - began
