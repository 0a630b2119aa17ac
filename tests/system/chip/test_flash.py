"""`chalker flash`, installed from a wheel, on the emulated chip with a stock MicroPython."""

import json
import subprocess
import sys
import time

from chalker.build.layout import FOLDERS
from chalker.device.volume import ABANDONED_MS
from chalker.install.backup_file import read_backup
from chalker.install.firmware import fresh_files
from chalker.install.heap import NEEDED_BYTES
from chalker.install.models import PICO
from chalker.install.uf2 import read_image
from scoreboard import builds
from tests.support.flash_images import image_of
from tests.support.installation import Installation, build_wheel
from tests.system.chip.hub75 import Hub75
from tests.system.chip.matrix import Matrix
from tests.system.chip.skipping import RefreshSkipper, ScanSkipper

RECORDS = ("/journal/", "/logs/", "/settings.json")
SLICE_MS = 5


def serve(chip, process):
    """Run the chip until the process exits.

    It is held to real time, since an idle chip would run ahead and time out waiting for the host.
    """
    deadline = chip.now + 300_000
    while process.poll() is None:
        assert chip.now < deadline, bytes(chip.usb.received[-2000:])
        chip.usb.wait_for_client(seconds=0.1)
        due = time.monotonic() + SLICE_MS / 1000
        chip.run(SLICE_MS)
        time.sleep(max(0, due - time.monotonic()))


def records_on(chip):
    return {path: content for path, content in chip.files().items() if path.startswith(RECORDS)}


def test_a_blank_chip_is_flashed_and_an_update_keeps_its_match(power_on, tmp_path, monkeypatch):
    # For the commands other than `flash`, which allows for a slow chip by itself.
    monkeypatch.setenv("CHALKER_PATIENCE", "300")
    chip = power_on()
    # With every scan and refresh emulated, the wall build is too slow for the command's timeouts.
    ScanSkipper(chip, Matrix(chip))
    panel = Hub75(chip)
    RefreshSkipper(chip, panel)
    expected = fresh_files()
    installed = Installation(tmp_path / "venv", build_wheel(tmp_path))

    def chalker(*arguments):
        with installed.start("chalker", *arguments, "--port", chip.url) as process:
            try:
                serve(chip, process)
            finally:
                process.kill()
            printed, errors = process.communicate()
        assert process.returncode == 0, printed + errors
        return printed

    assert "with the wall build" in chalker("flash", "--build", "wall")
    assert expected.items() <= chip.files().items()
    assert {builds.PANEL_CLOCK_PIN, builds.SCAN_CLOCK_PIN} <= chip.driven_pins()
    assert any(panel.pixels)

    chalker("send", "game x01 start=301", "players Ann, Bob", "T20")
    chalker("config", "set", "brightness", "17")
    records = records_on(chip)
    assert any(b"Ann" in content for content in records.values())

    (module,) = installed.folder.glob("lib/*/site-packages/scoreboard/ticks.py")
    module.write_text(module.read_text() + "CHANGED = True\n")
    assert "1 match are saved" in chalker("flash")
    assert records_on(chip) == records
    assert not any(path.startswith(FOLDERS[0]) for path in chip.files())
    assert json.loads(chalker("status", "--json"))["scores"] == [241, 301]
    assert chalker("config", "get", "brightness") == "17\n"

    chalker("backup", tmp_path / "board")
    assert read_backup(tmp_path / "board").files == records
    chalker("send", "game cricket")
    chalker("restore", "--yes", tmp_path / "board")
    assert "All is well." in chalker("doctor")
    chalker("logs", "pull", "--out", tmp_path / "logs")
    (log,) = (tmp_path / "logs").glob("*.chalk")
    assert json.loads(installed.run("chalker", "replay", log, "--json"))["scores"] == [241, 301]


def printed_by(chip, statement):
    """What a statement prints on the host, given the `repl` of the stopped chip."""
    script = (
        "import os\n"
        "from chalker.device import repl, volume\n"
        "from chalker.install import heap, hidden_files, interpreter, progress\n"
        f"with repl.stopped({chip.url!r}, 300) as repl: {statement}"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            serve(chip, process)
        finally:
            process.kill()
        assert process.wait() == 0
        return process.stdout.read().decode().strip()


def test_an_image_and_the_chip_that_runs_it_give_the_same_binary_info(power_on, uf2):
    image = read_image(uf2)
    assert image.keeps(PICO.storage)
    printed = printed_by(
        power_on(), "print(interpreter.chip_of(repl), interpreter.program_on(repl))"
    )
    assert printed == f"{image.chip} {image.program}"


def test_a_pico_ws_files_outlast_the_plain_images_formatting_and_are_saved(power_on, backups):
    chip, wireless_files = power_on(), image_of({"/settings.json": b"{}"}, blocks=212)
    flash = chip.mcu.flash
    flash[0xA0000:0x200000] = bytes(0x8C000) + wireless_files
    chip.power_cycle()
    statement = (
        "files, reporter = volume.Volume(repl), progress.ProgressBar(); "
        "hidden_files.save_hidden_files(repl, files, 0, False, reporter); "
        "print(heap.heap_size(repl), repl.evaluate('os.statvfs(\"/\")[2]'))"
    )
    heap_size, blocks = map(int, printed_by(chip, statement).split()[-2:])
    assert heap_size >= NEEDED_BYTES and blocks == 352
    assert [read_backup(path).files for path in backups()] == [{"/settings.json": b"{}"}]
    assert bytes(flash[0x12C000:0x200000]) == wireless_files


def test_a_board_whose_host_goes_away_restarts_by_itself(power_on):
    chip = power_on({"/main.py": b"open('/starts', 'w').close()"})
    printed_by(chip, "volume.Volume(repl).remove('/starts'); os._exit(0)")
    chip.run(ABANDONED_MS // 2)
    assert "/starts" not in chip.files()
    chip.run(ABANDONED_MS)
    assert "/starts" in chip.files()


def test_a_board_does_not_restart_while_the_host_keeps_it_alive(power_on):
    chip = power_on({"/main.py": b"open('/starts', 'w').close()"})
    statement = (
        "\n"
        "  import time\n"
        f"  volume.HELPERS = volume.HELPERS.replace('{ABANDONED_MS}', '1500')\n"
        "  volume.KEEP_ALIVE_SECONDS = 0.2\n"
        "  files = volume.Volume(repl)\n"
        "  files.remove('/starts')\n"
        "  with files.kept_alive():\n"
        "    time.sleep(6)\n"
        "  print(files.size('/starts'))"
    )
    assert printed_by(chip, statement) == "None"


def test_a_board_that_is_left_properly_does_not_restart_later(power_on):
    chip = power_on({"/main.py": b"with open('/starts', 'a') as file: file.write('x')"})
    printed_by(chip, "volume.Volume(repl).remove('/starts')")
    chip.run(2 * ABANDONED_MS)
    assert chip.files()["/starts"] == b"x"
