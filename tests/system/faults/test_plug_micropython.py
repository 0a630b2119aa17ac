"""Power cuts on MicroPython's own littlefs and file calls: during an update, and during play."""

import random

import pytest

from chalker.build.bytecode import compile_firmware
from chalker.build.layout import FOLDERS, MAIN, folder_started_by, placed_in
from chalker.device.connection import Connection
from chalker.install.firmware import fresh_files
from tests.support.flash_images import files_in, image_of
from tests.support.small_firmware import RECORDS, STRANGER, firmware, installed, update
from tests.support.soak import IS_SOAK, sized
from tests.support.unix_board import UnixBoard, printed_at_power_on
from tests.system.faults.plug import LONG_TEXT
from tests.system.faults.power_cuts import cuts_of


def updated(folder, image, name):
    with UnixBoard(folder, image) as board:
        update(board, firmware(name))
    return board.image(), list(board.writes())


@pytest.mark.parametrize(
    ("before", "old_words", "after"),
    [
        ({}, "", installed("new", FOLDERS[0])),
        (installed("old", FOLDERS[0]), "old", installed("new", FOLDERS[1])),
        (
            installed("old", FOLDERS[1]) | placed_in(FOLDERS[0], firmware("left behind")),
            "old",
            installed("new", FOLDERS[0]),
        ),
        (
            {MAIN: STRANGER},
            "blink",
            installed("new", FOLDERS[0]) | {"/main-before-chalker.py": STRANGER},
        ),
    ],
    ids=["blank", "update", "after an interrupted update", "a stranger's main.py"],
)
def test_an_update_leaves_the_old_or_the_new(tmp_path, before, old_words, after):
    chance, image = random.Random(1), image_of(RECORDS | before, blocks=64)
    finished, writes = updated(tmp_path, image, "new")
    assert files_in(finished) == RECORDS | after

    def start(cut):
        files = files_in(cut)
        assert RECORDS.items() <= files.items()
        assert STRANGER in files.values() or STRANGER not in before.values()
        return printed_at_power_on(tmp_path, cut)

    cuts = [cut for _, cut in cuts_of(image, writes, chance)] + [finished]
    started = [start(cut) for cut in cuts]
    switch = started.index("new")
    assert set(started[:switch]) == {old_words}
    assert set(started[switch:]) == {"new"}

    # Flashing again, from wherever it stopped, finishes the job and leaves no litter.
    kept = RECORDS | {path: text for path, text in after.items() if text == STRANGER}
    distinct = {frozenset(files_in(cut).items()): place for place, cut in enumerate(cuts)}
    again = 0
    for place in distinct.values():
        finished, writes = updated(tmp_path, cuts[place], "newer")
        assert files_in(finished) in [kept | installed("newer", folder) for folder in FOLDERS]
        recuts = [cut for _, cut in cuts_of(cuts[place], writes, chance, ways=1)]
        for cut in chance.sample(recuts, sized(1, len(recuts))):
            assert start(cut) in (started[place], "newer")
            again += 1
    print({"cuts": len(cuts), "cuts in recovery": again})


def seen_on(link):
    status, records = link.ask("status"), []
    while more := link.ask("records", after=records[-1][0] if records else 0)["records"]:
        records += more
    return status["match"], status["trouble"], records, link.ask("get")["settings"]


def start_and_play_on(folder, image):
    """What the board had as it started."""
    with UnixBoard(folder, image) as board, Connection(board.port, patience=60) as link:
        seen = seen_on(link)
        last = link.ask("start", after=link.ask("hello")["last"], game="301")["record"]
        assert link.ask("move", after=last, move="T20")["state"]["scores"] == [241, 301]
    return seen


def test_the_whole_firmware_in_play(tmp_path):
    image = image_of(fresh_files())
    requests = [
        ("start", {"game": "x01"}),
        ("move", {"move": "T20"}),
        ("tag", {"key": "note", "text": LONG_TEXT}),
        ("move", {"move": "undo"}),
        ("set", {"key": "volume", "value": "0"}),
        *sized([], [("move", {"move": "S1"})] * 40),
    ]
    with UnixBoard(tmp_path, image) as board, Connection(board.port, patience=60) as link:
        seen, replied_at = [seen_on(link)], []
        for verb, arguments in requests:
            link.ask(verb, after=link.ask("hello")["last"], **arguments)
            replied_at.append(len(list(board.writes())))
            seen.append(seen_on(link))
    writes, cuts = list(board.writes()), 0
    for place, cut in cuts_of(image, writes, random.Random(1)):
        answered = sum(count <= place for count in replied_at)
        assert start_and_play_on(tmp_path, cut) in seen[answered : answered + 2]
        cuts += 1
    assert cuts >= len(writes) > len(requests)
    print({"cuts": cuts})


@pytest.mark.skipif(not IS_SOAK, reason="it starts the firmware some hundreds of times")
def test_the_whole_firmware_is_updated_in_mid_match(tmp_path):
    board = UnixBoard(tmp_path, image_of(fresh_files()))
    with board, Connection(board.port, patience=60) as link:
        link.ask("start", after=0, game="cricket")
        link.ask("move", after=1, move="T20")
        seen = seen_on(link)
    image = board.image()
    with UnixBoard(tmp_path, image) as board:
        update(board, compile_firmware() | {"added.mpy": b"new"})
    folders = []
    for _, cut in cuts_of(image, list(board.writes()), random.Random(1), ways=1):
        assert start_and_play_on(tmp_path, cut) == seen
        folders.append(folder_started_by(files_in(cut)[MAIN]))
    assert folders == sorted(folders) and set(folders) == set(FOLDERS)
    print({"cuts": len(folders)})
