"""The report, read as a browser parses it."""

import pytest

from chalker.season.heat_map import NO_DARTS, RAMP, heat_map
from scoreboard.rules.darts import read_dart
from tests.support.reports import report

SEASON = (
    "game x01 start=220; players Ann, Bob; tag date 2026-01-09; tag event Cup; "
    "T20 T20 T20; visit 45; T20; visit 100; D20; "
    "game x01; players Ann, Bob; tag date 2026-01-16; tag event Cup; S20 S20 S20; visit 26; "
    "game shanghai; players Ann, Cat; tag date 2026-01-23; tag event Cup; S1 D1 T1"
)


def test_it_has_the_table_records_averages_heat_maps_and_sheets(desk):
    desk.file(SEASON)
    page = report(desk)
    assert page.texts[0] == "Cup"
    assert page.after("Points", 9) == ["1", "Ann", "2", "2", "0", "0", "1", "0", "4"]
    assert page.after("Highest finish", 3) == ["40", "Ann", "9 Jan 2026"]
    assert page.after("Fewest darts in a leg", 2) == ["7", "Ann"]
    assert {"Ann, 9 Jan 2026: 94.29", "Ann, 16 Jan 2026: 60.00", "T20: 4"} <= set(page.texts)
    heat_maps = [label for label in page.values("aria-label") if label.startswith("Heat map")]
    assert heat_maps == ["Heat map of Ann's darts"]
    assert page.values("id") == ["match-3", "match-2", "match-1"]
    assert page.after("Ann ✓", 5) == ["180", "bust", "40", "7", "94.29"]
    assert report(desk, desk.write(SEASON)).html == page.html


def test_it_needs_nothing_from_outside(desk):
    page = report(desk, desk.write(SEASON))
    assert not {"script", "link", "img", "iframe", "use"} & {tag for tag, _ in page.tags}
    assert page.values("href")
    assert set(page.values("href")) <= {f"#{name}" for name in page.values("id")}
    assert not [word for word in ("url(", "@import", "://") if word in page.html]


@pytest.mark.parametrize("name", ["<b>", '"><script>', "{{ 7 }}", "&amp;lt", "=SUM(A1)"])
def test_a_name_stays_text(desk, name):
    plain = report(desk, desk.write(SEASON))
    log = SEASON.replace("; ", "\n").replace("Bob", name).replace("Cup", name)
    page = report(desk, desk.write(log))
    assert sorted(tag for tag, _ in page.tags) == sorted(tag for tag, _ in plain.tags)
    assert page.texts.count(name) == plain.texts.count("Bob") + plain.texts.count("Cup")


def test_it_can_be_narrowed(desk):
    desk.file(SEASON)
    page = report(desk, "--sheets", 1, "--title", "Spring")
    assert (page.texts[0], page.values("id"), page.values("href")) == ("Spring", ["match-3"], [])
    assert "The latest 1 of 3 matches" in page.html
    page = report(desk, "--player", "Bob", "--sheets", "all")
    assert page.values("id") == ["match-2", "match-1"]
    assert "Highest finish" not in page.texts
    done = desk.run("report", "--out", "none.html", "--game", "cricket")
    assert (done.status, (desk.folder / "none.html").exists()) == (2, False)


def test_a_long_season_is_pooled_and_a_single_day_goes_match_by_match(desk):
    log = "; ".join(f"game x01; players Ann; visit {n % 2 * 60}" for n in range(80))
    points = [text for text in report(desk, desk.write(log)).texts if text.startswith("Ann, ")]
    assert points == [f"Ann, match {n} to match {n + 1}: 30.00" for n in range(1, 80, 2)]


@pytest.mark.parametrize(
    ("thrown", "hit"),
    [
        ("I20 O20 O20 MISS", [("I20", 1), ("O20", 2)]),
        ("I20 S20 OB", [("S20", 2), ("S20", 2), ("OB", 1)]),
    ],
)
def test_singles_are_told_apart_only_if_all_can_be(thrown, hit):
    beds = heat_map(bytes(map(read_dart, thrown.split()))).beds
    assert [(bed.name, bed.hits) for bed in beds if bed.colour != NO_DARTS] == hit
    assert {bed.colour for bed in beds if bed.hits == 2} == {RAMP[-1]}
