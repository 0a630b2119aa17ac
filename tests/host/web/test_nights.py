"""A board's night and hints on the pages, and its logs in the report."""

import secrets
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from chalker.device.connection import Connection
from chalker.web.validation import validate_view
from tests.host.web.server import Server
from tests.support.bridges import bridge
from tests.support.commands import chalker, objects
from tests.support.mosquitto import Mosquitto
from tests.support.phone import press

CARD = "singles: x01 start=101; pairs: 301, 3 points"
SIXTEEN = [f"Thrower {letter}" for letter in "ABCDEFGHIJKLMNOP"]
# For each cell: its font size, and whether all of it is visible.
CELLS = """cells => cells.map((cell) => {
  const [it, box] = [cell, cell.closest(".tables")].map((each) => each.getBoundingClientRect());
  const isWhole = it.right <= box.right && it.bottom <= box.bottom;
  const isUncut = cell.scrollWidth <= cell.clientWidth;
  return [parseFloat(getComputedStyle(cell).fontSize), isWhole && isUncut];
})"""


def do(sim, what, **arguments):
    with Connection(sim.url) as connection:
        night = connection.ask("night")["night"] or {"id": secrets.token_hex(4), "step": 0}
        connection.ask("night-do", do=what, id=night["id"], step=night["step"], **arguments)


def test_a_fixture_reaches_the_tv_and_then_the_table_of_teams(sim, visit):
    with Server("--port", sim.url) as server:
        tv, phone = visit(server.url, 1920, 1080), visit(server.phone)
        expect(tv.locator(".idle")).to_have_text("No match")
        do(sim, "start", kind="league", names="<i>Lion</i>, Crown", game=CARD)
        expect(tv.locator(".night .headline")).to_have_text("<i>Lion</i> 0 - 0 Crown")
        expect(tv.locator(".night th").nth(1)).to_have_text("<i>Lion</i>")
        do(sim, "next", names="Ann, Bob")
        expect(tv.locator(".due .score")).to_have_text("101")
        expect(tv.locator(".headline")).to_have_text("<i>Lion</i> 0 - 0 Crown")
        sim.ok("send", "visit 101")
        expect(tv.locator(".night .headline")).to_have_text("<i>Lion</i> 1 - 0 Crown")
        expect(tv.locator(".night tr").nth(1)).to_have_text("1 singlesAnn1-0Bob")
        expect(phone.locator("#night tr").nth(1)).to_have_text("1 singlesAnn1-0Bob")
        do(sim, "forfeit", name="<i>Lion</i>")
        expect(tv.locator(".headline")).to_have_text("<i>Lion</i> 1 - 3 Crown")
        sim.ok("logs", "pull")
        expect(tv.locator(".league tr").nth(2)).to_have_text("2<i>Lion</i>100113")
        sim.ok("send", "game 301")
        expect(tv.locator(".due .score")).to_have_text("301")
        expect(tv.locator(".headline")).to_have_count(0)
    assert [row["player"] for row in objects(chalker("stats", "--json").stdout)] == ["Ann", "Bob"]


@pytest.mark.parametrize(("width", "height", "min_font_size"), [(1920, 1080, 36), (390, 844, 14)])
def test_sixteen_people_come_through_a_broker_onto_one_page(
    sim, visit, tmp_path, width, height, min_font_size
):
    do(sim, "start", kind="round-robin", names=",".join(SIXTEEN))
    with (
        Mosquitto(tmp_path) as broker,
        bridge(sim, "--mqtt", broker.url),
        Server("--mqtt", broker.url) as server,
    ):
        tv = visit(server.url, width, height)
        expect(tv.locator(".headline")).to_contain_text(SIXTEEN[0])
        do(sim, "withdraw", name=SIXTEEN[0])
        expect(tv.locator(".headline")).not_to_contain_text(SIXTEEN[0])
        tv.clock.install()
        tv.clock.pause_at(tv.evaluate("Date.now() / 1000 + 5"))
        tv.reload()
        expect(tv.locator("td").filter(has_text="Thrower")).to_have_count(16)
        cells = tv.locator("td").evaluate_all(CELLS)
        assert all(size >= min_font_size and is_whole for size, is_whole in cells), cells
        tv.clock.run_for(8000)
        expect(tv.locator(".block h2").first).to_have_text("Games")


def test_a_change_to_the_night_keeps_a_half_entered_score(sim, visit):
    sim.ok("send", "game x01")
    with Server("--port", sim.url) as server:
        phone = visit(server.phone)
        press(phone, "Key totals", "4")
        do(sim, "start", kind="knockout", names="Ann, Bob, Cat")
        expect(phone.locator(".headline")).to_contain_text("Next:")
        press(phone, "5", "Scored")
        expect(phone.locator(".score").first).to_have_text("456")


@pytest.mark.parametrize(
    ("setting", "start", "hint", "notes"),
    [
        (("doubles", "Ann 12"), 44, ["S20", "D12"], []),
        (("hints", "off"), 44, [], []),
        (("hints", "on"), 169, ["T20", "T20", "S17"], ["leaves 32"]),
    ],
)
def test_hints_are_those_of_the_boards_settings(sim, setting, start, hint, notes):
    sim.ok("config", "set", *setting)
    sim.ok("send", f"game x01 start={start}", "players Ann, Bob")
    with Server("--port", sim.url) as server:
        turn = server.view()["match"]["turn"]
    assert (turn["hint"], turn["notes"]) == (hint, notes)


@pytest.mark.parametrize("night", [{}, {"night": 3}, {"night": {"tables": [{"rows": [[1]]}]}}])
def test_a_missing_or_invalid_night_from_a_broker_does_not_hide_the_board(night):
    view = {"online": True, "match": None}
    assert validate_view("a", view | night) == view | {"board": "a", "night": None}


def test_the_virtual_board_on_a_page_shows_its_night(server, visit):
    following = next(line for line in server.says("following").said if "following" in line)
    do(SimpleNamespace(url=following.split()[-1]), "start", kind="league", names="Lion, Crown")
    expect(visit(server.url).locator(".night .headline")).to_have_text("Lion 0 - 0 Crown")
