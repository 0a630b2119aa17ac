"""A shop-bought board whose keypad was never fitted, or is unplugged."""

import pytest

from chalker.device.board_warnings import read_warnings
from chalker.install.doctor.board import _check_status
from scoreboard.features.boards.records import EXAMPLE_GPIOS
from scoreboard.input.gate import OPEN
from tests.support.shop_board import ShopBoard


@pytest.fixture
def board(monkeypatch):
    return ShopBoard(monkeypatch).start()


@pytest.fixture
def display(monkeypatch):
    return ShopBoard(monkeypatch, has_keypad=False)


def ever_shows(board, text, beats=4):
    return any(board.stall(1500).wait(10).shows(text) for _ in range(beats))


def test_with_no_match_it_says_how_to_start_one(display):
    assert display.power_on().says("no keypad: start a game from a phone or computer")


def test_a_match_is_marked_by_a_host_with_no_word_of_keys(display):
    display.send("start", game="x01 start=101", players="Ann, Bob")
    assert display.wait(10).shows("101", large=True)
    for move, hints in (("visit 61", ["D menu", "key total"]), ("visit 0", ["C help"])):
        display.send("move", move=move)
        assert not any(ever_shows(display, hint) for hint in [*hints, "no keypad"])
    display.send("move", move="D20")
    assert ever_shows(display, "Ann wins")
    assert not ever_shows(display, "new game", 12)


def test_a_custom_build_with_no_pins_for_a_keypad_is_a_display_too(board):
    board.ask("set", settings={"build": "custom", "gpios": EXAMPLE_GPIOS.split(" keypad")[0]})
    assert ever_shows(board, "no keypad")
    board.send("move", move="visit 180")
    assert board.wait(10).shows_banner("180")
    assert board.wait(1600).shows("321", large=True)


def test_a_resumed_match_names_the_missing_keypad_until_a_host_marks(display):
    display.start().power_on()
    assert display.shows("501", large=True)
    assert ever_shows(display, "no keypad")
    display.send("move", move="visit 60")
    assert not ever_shows(display, "no keypad")


def test_bots_play_and_nobody_is_asked_who_was_nearest_the_bull(display):
    display.start("x01", "Ann, Bot 5")
    display.send("tag", key="bots", text="Bot 5")
    display.send("tag", key="starter", text="bull")
    assert display.wait(50).shows("501", large=True)
    display.send("move", move="visit 60")
    for _ in range(8):
        display.stall(1500).wait(20)
    assert (len(display.moves), display.due) == (4, "Ann")


def test_it_dims_but_never_asks_for_a_key(display):
    display.ask("set", key="idle-minutes", value="1")
    for _ in range(100):
        display.stall(1500).wait(10)
    assert display.board.app.console.screen.is_dimmed()
    assert display.says("no keypad")


def test_unplugging_is_named_and_stops_nothing_and_the_keypad_works_again(board):
    board.keys("60# START").keypad.unplug()
    assert board.wait(20).says("keypad unplugged")
    assert ever_shows(board, "no keypad", 6)
    assert board.ask("status")["dartboard"] == OPEN
    board.send("move", move="visit 45")
    board.keypad.plug_in()
    assert board.wait(400).says("keypad found")
    board.keys("# 26#")
    assert board.moves == ["visit 60", "visit 45", "visit 26"]


def test_status_and_doctor_name_the_keypad_only_while_it_is_missing(board):
    for change, is_missing in ((board.keypad.unplug, True), (board.keypad.plug_in, False)):
        change()
        status = board.wait(400).ask("status")
        assert status["keypad_missing"] is is_missing
        assert ("keypad" in read_warnings(board, status)) is is_missing
        findings = _check_status(board)
        assert ("No keypad answers" in str(findings)) is is_missing


def test_a_loose_plug_never_enters_part_of_a_score(board):
    board.keys("1").keypad.plug_in()  # It loses its registers between two polls.
    board.taps("4", 500).keys("0#")
    assert board.moves == []
    board.keys("140#")
    assert board.moves == ["visit 140"]


def test_a_key_that_is_down_as_the_plug_goes_in_is_no_press(board):
    board.keys("60#").keypad.unplug()
    board.wait(100).hold("undo", 1000).keypad.plug_in()
    assert board.wait(1200).scores == [441, 501]


def test_a_menu_closes_when_the_keypad_goes_and_set_up_opens_when_one_comes(display):
    display.keypad.plug_in()
    display.wait(400).keys("#")
    assert type(display.board.app.console.modes.top).__name__ == "Setup"
    display.keypad.unplug()
    assert ever_shows(display, "phone")
