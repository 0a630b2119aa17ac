"""`chalker league load`, and `chalker night` with a loaded league."""

import pytest

from chalker.device.connection import Declined
from chalker.errors import ChalkerError
from chalker.league.loading import ask_about_league, load_requests
from tests.support.loaded_league import league_text, make_league


def test_a_loaded_league_is_backed_up_and_its_fixtures_are_played(sim, tmp_path):
    path, backup = tmp_path / "league.toml", tmp_path / "board.chalker-backup"
    path.write_text(league_text())
    assert "no league is loaded" in sim.run("night", "fixture").stderr
    assert sim.ok("league", "load", str(path)) == "Loaded 3 teams, 6 players and 6 fixtures.\n"
    sim.ok("night", "fixture", "red", "lion", "v", "swan", "--from-game", "2")
    assert "not in the squad of Red Lion" in sim.run("night", "next", "Dave", "v", "dave").stderr
    status = sim.status()
    assert status["players"] == ["Swan: Dave (Swan)", "Red Lion: Dave (Red Lion)"]
    assert (status["tags"]["fixture"], status["tags"]["night-game"]) == ("6", "2 singles")
    sim.ok("night", "forfeit", "Swan")
    sim.ok("night", "end")
    sim.ok("backup", str(backup))
    path.write_text(league_text({"Ship": [], "Bell": []}).replace("0a1b2c3d", "ffffffff"))
    sim.ok("league", "load", str(path))
    sim.ok("restore", str(backup), "--yes")
    resumed = sim.ok("night", "fixture", "Red Lion", "Swan").splitlines()
    assert resumed[1:3] == ["Red Lion 3 - 0 Swan", "Game 3 pairs is due."]


def test_a_squad_too_large_for_a_board_is_named():
    league = make_league({"Crown": [f"Player {n}" for n in range(25)], "Swan": []})
    with pytest.raises(ChalkerError, match="Crown has 25 players, and a board holds at most 24"):
        load_requests(league)


def test_old_firmware_is_told_to_be_flashed():
    class OldBoard:
        def ask(self, verb):
            raise Declined({"code": "unknown-verb", "error": verb})

    with pytest.raises(ChalkerError, match="run 'chalker flash'"):
        ask_about_league(OldBoard())


def test_loading_prints_the_leagues_warnings(sim, tmp_path):
    path = tmp_path / "league.toml"
    path.write_text(league_text().replace("2027-01-15", "2027-01-08"))
    done = sim.run("league", "load", str(path))
    assert (done.returncode, "warning: Crown have 2 fixtures" in done.stderr) == (0, True)


@pytest.mark.parametrize("team", [["The Crown"], ["The", "Crown"], ["the crown", "swan"]])
def test_a_night_takes_names_as_the_league_does(sim, tmp_path, team):
    path = tmp_path / "league.toml"
    path.write_text(league_text({"Crown": ["O'Neil"], "Swan": ["Strauß"]}), "utf-8")
    sim.ok("league", "load", str(path))
    sim.ok("night", "fixture", *team)
    sim.ok("night", "next", "ONeil", "v", "STRAUSS")
    assert sim.status()["players"] == ["Crown: O'Neil", "Swan: Strauß"]
