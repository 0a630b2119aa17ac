import ast

from chalker.build.bytecode import PACKAGE, for_a_board
from chalker.build.import_order import ImportOrder

SOURCES = {
    "scoreboard": "",
    "scoreboard.app": "from scoreboard.core import x",
    "scoreboard.core": "from scoreboard.base import x",
    "scoreboard.base": "",
    "scoreboard.menu": "from scoreboard.rows import x\nfrom scoreboard.core import x",
    "scoreboard.rows": "from scoreboard.row import x\ndef f(): from scoreboard.rare import x",
    "scoreboard.row": "from scoreboard.text import x",
    "scoreboard.text": "",
    "scoreboard.rare": "",
}


def imported_first(source):
    first = ast.parse(source).body[0]
    return [alias.name for alias in first.names] if isinstance(first, ast.Import) else []


def test_indirect_imports_come_first_and_deepest_first_but_not_those_of_the_core():
    order = ImportOrder(SOURCES)
    first = {name: imported_first(order.flattened(name, "pass")) for name in SOURCES}
    assert {name: modules for name, modules in first.items() if modules} == {
        "scoreboard.app": ["scoreboard.base"],
        "scoreboard.menu": ["scoreboard.text", "scoreboard.row"],
        "scoreboard.rows": ["scoreboard.text"],
    }


def test_the_build_applies_it():
    assert "scoreboard.rules.darts" in imported_first(for_a_board(PACKAGE / "app.py"))
