import subprocess
import sys

from scoreboard.screens.fonts import SMALL
from tests.support.commands import ROOT


def test_the_packed_lettering_is_up_to_date(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools/write_glyphs.py", tmp_path / "new"], check=True)
    assert (tmp_path / "new").read_text() == (
        ROOT / "firmware/scoreboard/screens/glyphs.py"
    ).read_text()


def test_any_name_can_be_drawn():
    assert SMALL.strips("Zoë Ørn\u2019s 李\x07") == SMALL.strips("ZOE ORN'S ??")
