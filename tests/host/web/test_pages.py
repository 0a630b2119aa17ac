from playwright.sync_api import expect

from tests.host.web.server import Server
from tests.support.bridges import bridge
from tests.support.commands import chalker
from tests.support.mosquitto import Mosquitto
from tests.support.phone import press


def test_a_phone_sets_up_and_scores_a_match_that_the_tv_shows(server, visit):
    tv, phone = visit(server.url, 1920, 1080), visit(server.phone)
    press(phone, "New match")
    assert server.token not in phone.url + tv.content()
    phone.get_by_label("Side").first.fill("<b>Ann</b>")
    phone.get_by_label("start").fill("101")
    press(phone, "Start", "Treble", "20")
    expect(tv.locator(".due .name")).to_have_text("<b>Ann</b>")
    expect(phone.locator(".due .score")).to_have_text("41")
    press(phone, "Undo")
    expect(phone.locator(".due .score")).to_have_text("101")
    press(phone, "Key totals", "1", "0", "1", "Scored")
    expect(phone.locator("h2")).to_have_text("out in")
    press(phone, "3 darts")
    expect(tv.locator(".verdict")).to_have_text("<b>Ann</b> wins")


def test_the_virtual_board_is_played_by_clicks(server, visit):
    tv, page = visit(server.url), visit(f"{server.url}sim#{server.token}", 1280, 800)
    expect(tv.locator(".idle")).to_have_text("No match")
    press(page, "#")
    expect(tv.locator(".due .score")).to_have_text("501")
    press(page, "START")
    page.locator("#T20").click()
    expect(tv.locator(".due .score")).to_have_text("441")


def test_the_tv_shows_the_league_and_outlasts_the_server_and_the_board(sim, visit):
    chalker("logs", "import", "-", stdin="game x01\nplayers Ann, Bob\naward 2\n")
    with Server("--port", sim.url) as first:
        tv = visit(first.url, 1920, 1080)
        expect(tv.locator(".league tr").nth(1)).to_contain_text("Bob")
    expect(tv.locator("#lost")).to_be_visible()
    sim.ok("send", "game 301", "T20")
    with Server("--port", sim.url, port=first.port):
        expect(tv.locator(".due .score")).to_have_text("241")
        expect(tv.locator("#lost")).to_be_hidden()
        expect(tv.locator(".league")).to_have_count(0)
        sim.kill()
        expect(tv.locator(".away")).to_contain_text("out of touch")


def test_a_board_from_a_broker_is_shown_and_cannot_be_written(sim, visit, tmp_path):
    sim.ok("send", "game 301", "T20")
    with (
        Mosquitto(tmp_path) as broker,
        bridge(sim, "--mqtt", broker.url),
        Server("--mqtt", broker.url) as server,
    ):
        phone = visit(server.phone)
        expect(phone.locator(".due .score")).to_have_text("241")
        expect(phone.locator("#controls")).to_contain_text("only be watched")


def test_a_phone_keys_dice_choices_and_numbers_and_asks_before_giving_a_match_up(sim, visit):
    sim.ok("send", "game yardzee", "players Ann, Bob")
    with Server("--port", sim.url) as server:
        phone, questions = visit(server.phone), []
        press(phone, "Die 1", "⌫", *["Die 6"] * 5)
        phone.get_by_role("button", name="sixes").click()
        expect(phone.locator(".due .name")).to_have_text("Bob")
        assert sim.status()["scores"] == [30, 0]

        sim.ok("send", "game dartkeno picks=5")
        press(phone, "1", "5", "12", "18", "20")
        expect(phone.locator(".due .name")).to_have_text("Bob")

        phone.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
        press(phone, "New match", "Start", "Start")
        assert questions and sim.status()["turn"] == "Bob"
