from chalker.build.bytecode import PACKAGE, for_a_board
from chalker.build.shorten.constants import Constants

SOURCES = {
    "top.facts": "TURN, BUST = 'turn', 'bust'\nPIN = 4\nLOW = -1\nWORDS = ('a',)\nN = 1\nN = 2",
    "top.driver": "from top import facts\nprint(facts.PIN)",
    "top.games.x": "from .. import facts\nfrom ..facts import LOW, N, WORDS\n"
    "def f():\n    from ..facts import BUST\n    return facts.TURN, LOW ** 2, BUST, N, WORDS",
}


def inlined(module):
    return Constants(SOURCES, {"top.driver"}).inlined(module, SOURCES[module]).splitlines()


def test_small_constants_go_where_they_are_used_and_their_imports_go():
    lines = [line for line in inlined("top.games.x") if line.strip() not in ("", "pass")]
    assert lines == [
        "from ..facts import N, WORDS",
        "def f():",
        "    return ('turn', (-1) ** 2, 'bust', N, WORDS)",
    ]


def test_what_changes_or_is_large_or_is_used_by_an_untouched_module_stays_defined():
    assert inlined("top.facts") == ["PIN = 4", "WORDS = ('a',)", "N = 1", "N = 2"]


def test_a_path_is_had_without_loading_its_module():
    assert "storage.paths" not in for_a_board(PACKAGE / "features/setup/requests.py")
    assert "'/house/night'" in for_a_board(PACKAGE / "features/setup/requests.py")
