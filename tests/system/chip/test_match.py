"""The whole scoreboard on the chip, from contacts at the pins to pixels at the pins.

`pytest -s` prints the times seen, which are emulated.
"""

import json
import subprocess
import sys

from scoreboard.input.segments import LOCK_OUT_MS
from tests.system.chip.scores import read_scores
from tests.system.chip.wall_build import WallBuild


class Scoreboard(WallBuild):
    def chalker(self, *arguments):
        done = self.chip.chalker(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def throw(self, bed, scores):
        began = self.chip.now
        self.touch(bed)
        print(f"{bed} to LEDs: {self.wait_for(scores, within_ms=400) - began:.1f} ms")
        self.chip.run(max(began + LOCK_OUT_MS + 5 - self.chip.now, 20))
        assert read_scores(self.panel.pixels) == scores

    def wait_for(self, scores, within_ms):
        """Gives the time at which a whole refresh has shown them."""
        deadline = self.chip.now + within_ms
        while (shown := read_scores(self.panel.pixels)) != scores:
            assert self.chip.now < deadline, f"The panel reads {shown}. {self.chip.usb.received}"
            self.chip.run(2)
        return self.panel.refreshes[-1].ended


def test_a_leg_is_played_at_the_pins_survives_the_plug_and_replays(power_on, tmp_path, monkeypatch):
    # The emulated chip is many times slower than the command's clock.
    monkeypatch.setenv("CHALKER_PATIENCE", "600")
    board = Scoreboard(power_on, skip=("scans", "refreshes"))
    chip = board.chip
    board.chalker("send", "game x01 start=101", "players Ann, Bob")
    board.wait_for("101 101", within_ms=200)

    board.touch("T19")  # A warm-up dart, which must not score.
    chip.run(LOCK_OUT_MS - 40)
    board.press("start")
    board.throw("T20", "41 101")
    board.throw("S1", "40 101")
    board.press("next", "2", "6", "#")
    board.wait_for("40 75", within_ms=400)
    board.throw("S20", "20 75")
    before = json.loads(board.chalker("status", "--json"))

    cut = chip.now
    chip.power_cycle()
    board.panel.lose_power()
    print(f"Power-on to resumed: {board.wait_for('20 75', within_ms=4000) - cut:.0f} ms")
    assert json.loads(board.chalker("status", "--json")) == before
    board.press("start")
    board.throw("S4", "16 75")
    board.press("next", "5", "#")
    board.wait_for("16 70", within_ms=400)
    board.touch("D8")
    board.wait_for("0 70", within_ms=2000)

    board.chalker("logs", "pull", "--out", tmp_path)
    heap = board.ask("hello")["heap"]
    print(f"Free heap: {heap} bytes")
    assert heap >= 48 * 1024
    [log] = tmp_path.glob("*.chalk")
    moves = [line.split(" ", 1)[1] for line in log.read_text().splitlines() if line[0] == "@"]
    # NEXT found one dart in hand after the cut, so the dart before it had kept its place.
    assert moves == ["T20", "S1", "MISS", "visit 26", "S20", "S4", "MISS", "visit 5", "D8"]
    command = [sys.executable, "-m", "chalker", "replay", log, "--json"]
    replayed = json.loads(subprocess.check_output(command))
    assert (replayed["winners"], replayed["scores"]) == (["Ann"], [0, 70])
    assert replayed == json.loads(board.chalker("status", "--json"))

    chip.usb.send(b"\x03")
    chip.run_until_output(b">>> ", within_ms=200)
    assert chip.driven_pins() == set()
    assert not any(board.panel.latched)
    assert board.panel.ghosts == 0
