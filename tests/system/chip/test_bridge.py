"""The whole firmware as the bridge build, from a contact at the pins to serial and the buzzer."""

import json

import pytest

from chalker.install.firmware import fresh_files
from scoreboard import builds
from scoreboard.protocol import frames
from scoreboard.rules.darts import read_dart
from scoreboard.ui.sounds import HIT
from tests.support.dartboard_presses import read_dartboard
from tests.system.chip.buzzer import Buzzer
from tests.system.chip.ribbons import Ribbons

DARTBOARD = "arachnid-8x8"
SETTINGS = {"version": 1, "settings": {"build": "bridge", "dartboard": DARTBOARD}}


def request(chip, verb, **arguments):
    chip.usb.send(frames.pack(frames.REQUEST, verb, verb, json.dumps(arguments)))


def reply(chip, verb):
    start = chip.run_until_output(f" {verb} ".encode(), within_ms=2000).rpartition(b"\n")[2]
    _, _, word, body = frames.unpack(frames.REPLY, start + chip.run_until_output(b"\n"))
    assert word == "ok", body
    return json.loads(body)


def test_a_dart_is_heard_over_serial_and_sounded_once_it_is_on_flash(power_on):
    files = fresh_files() | {"/settings.json": json.dumps(SETTINGS).encode()}
    chip = power_on(files, erase_ms=45, program_ms=0.4)
    ribbons, buzzer = Ribbons(chip), Buzzer(chip, builds.BRIDGE_BUZZER_PIN)
    chip.run_until(lambda: ribbons.pulls[0], within_ms=20_000)
    request(chip, "start", after=0, game="x01", players="Ann, Bob")
    started = reply(chip, "start")["record"]
    request(chip, "records", after=started, wait=5000)
    chip.run(100)

    before, at_each_edge = chip.files(), []
    stop_watching = buzzer.pin.add_listener(lambda *_: at_each_edge.append(chip.files()))
    beds = {dart: contact for contact, dart in read_dartboard(DARTBOARD).items()}
    row, column = beds[read_dart("T20")]
    ribbons.touch(row, 8 + column, ms=0.5)
    for _ in range(300):
        chip.run(1)
        if at_each_edge:
            break
    stop_watching()
    pitch, _ = buzzer.listen(ms=5)
    assert pitch == pytest.approx(HIT[0], rel=0.01)
    [record] = reply(chip, "records")["records"]
    assert record[2:] == ["move", "T20"]
    assert before != at_each_edge[0] == chip.files()

    chip.run(2 * HIT[1])
    assert buzzer.listen(ms=2) is None
    chip.usb.send(b"\x03")
    chip.run_until_output(b">>> ", within_ms=200)
    assert chip.driven_pins() == set()
