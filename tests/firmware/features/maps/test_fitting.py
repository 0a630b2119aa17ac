from scoreboard.features.maps import fitting
from tests.support.wall import Wall


def test_the_map_is_read_again_only_for_a_setting_that_it_depends_on(monkeypatch):
    wall, read_map, read = Wall(), fitting.read_map, []
    monkeypatch.setattr(fitting, "read_map", lambda text: read.append(text) or read_map(text))
    peripherals = wall.board.app.console.peripherals
    wall.ask("set", key="volume", value="25")
    assert (read, peripherals.has_dartboard) == ([], True)
    wall.ask("set", key="dartboard", value="none")
    assert (read, peripherals.has_dartboard) == (["none"], False)
