"""The one test that flashes a chip, with a `chalker` installed from a wheel."""

import json

from chalker.device.install import fresh_files
from chalker.device.layout import FOLDERS
from scoreboard import builds
from tests.flash.installation import Installation, build_wheel

RECORDS = ("/journal/", "/logs/", "/settings.json")


def records_on(chip):
    return {path: content for path, content in chip.files().items() if path.startswith(RECORDS)}


def test_a_blank_chip_is_flashed_and_an_update_keeps_its_match(power_on, tmp_path, monkeypatch):
    # For the commands other than `flash`, which allows for a slow chip by itself.
    monkeypatch.setenv("CHALKER_PATIENCE", "300")
    chip = power_on()
    expected = fresh_files()
    installed = Installation(tmp_path / "venv", build_wheel(tmp_path))

    def chalker(*arguments):
        with installed.start("chalker", *arguments, "--port", chip.url) as process:
            try:
                chip.serve(process)
            finally:
                process.kill()
            printed, errors = process.communicate()
        assert process.returncode == 0, printed + errors
        return printed

    assert "with the wall build" in chalker("flash", "--build", "wall")
    assert expected.items() <= chip.files().items()
    assert {builds.PANEL_CLOCK_PIN, builds.SCAN_CLOCK_PIN} <= chip.driven_pins()

    chalker("send", "game x01 start=301", "players Ann, Bob", "T20")
    chalker("config", "set", "brightness", "17")
    records = records_on(chip)
    assert any(b"Ann" in content for content in records.values())

    assert "with the wall build" in chalker("flash")
    assert records_on(chip) == records
    assert not any(path.startswith(FOLDERS[0]) for path in chip.files())
    assert json.loads(chalker("status", "--json"))["scores"] == [241, 301]
    assert chalker("config", "get", "brightness") == "17\n"
    chalker("logs", "pull", "--out", tmp_path / "logs")
    (log,) = (tmp_path / "logs").glob("*.chalk")
    assert json.loads(installed.run("chalker", "replay", log, "--json"))["scores"] == [241, 301]
