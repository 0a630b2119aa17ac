import subprocess

from tests.support.micropython import interpreter

PROGRAM = """
import sys, shop.tools.saw, shop.toolshed
from scoreboard.rules.modules import forget
forget("shop.tools")
print(*sorted(name for name in sys.modules if name.startswith("shop")))
"""


def test_a_package_is_forgotten_with_its_modules_but_not_with_a_longer_name(bytecode, tmp_path):
    (tmp_path / "shop/tools").mkdir(parents=True)
    for name in ("__init__", "toolshed", "tools/__init__", "tools/saw"):
        (tmp_path / f"shop/{name}.py").touch()
    paths = {"MICROPYPATH": f"{bytecode['MICROPYPATH']}:{tmp_path}"}
    printed = subprocess.check_output([*interpreter(), "-c", PROGRAM], env=paths, text=True)
    assert printed == "shop shop.toolshed\n"
