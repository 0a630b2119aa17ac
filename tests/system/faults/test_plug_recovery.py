"""The plug is pulled while a scoreboard makes room on its flash, or recovers from damage."""

import random

import pytest

from chalker.sim.flash import BLOCK_SIZE
from scoreboard.storage.journal import KEEP_FREE
from tests.support.soak import sized
from tests.support.wall import Wall
from tests.system.faults.plug import LONG_TEXT, grow, listing, plug_fixture, power_on, send  # noqa: F401
from tests.system.faults.power_cuts import cuts_of


def fill(plug, leaving):
    files = plug.wall.board.files
    # Each block but the first spends about 8 bytes on pointing to others.
    files.append("/filler", bytes((files.free_bytes() - leaving) // BLOCK_SIZE * (BLOCK_SIZE - 8)))
    plug.drops_oldest = True


def cut_as_the_oldest_go(plug, times):
    for _ in range(times):
        send(plug.wall, "start", game="x01")
        oldest = min(listing(plug, "/logs"))

        def has_gone(_, oldest=oldest):
            return oldest not in listing(plug, "/logs")

        texts = (f"{count} {LONG_TEXT}" for count in range(60))
        assert any(plug.ask("tag", has_gone, key="note", text=text) for text in texts)


def mark_as_pulled(plug):
    hello = plug.wall.ask("hello")
    plug.ask("pulled", match=hello["match"], id=plug.wall.match.tags["id"], last=hello["last"])


def test_pulled_matches_are_marked_and_make_room(plug):
    for segments in (1, sized(3, 9)):
        grow(plug.wall, segments)
        mark_as_pulled(plug)
    fill(plug, leaving=KEEP_FREE)
    cut_as_the_oldest_go(plug, sized(1, 6))
    assert plug.wall.ask("status")["room"] != "lost"


def test_matches_that_were_not_pulled_make_room(plug):
    grow(plug.wall, segments=34)
    fill(plug, leaving=KEEP_FREE)
    cut_as_the_oldest_go(plug, sized(1, 3))
    assert plug.wall.ask("status")["room"] == "lost"


def test_a_flash_with_no_free_block(plug):
    grow(plug.wall, segments=sized(6, 12))
    fill(plug, leaving=0)
    assert plug.wall.board.files.free_bytes() == 0
    plug.ask("start", game="x01 legs=9")
    plug.ask("set", key="roster", value=", ".join(f"Regular {n}" for n in range(40)))
    cut_as_the_oldest_go(plug, sized(1, 3))
    for _ in range(sized(1, 70)):
        plug.ask("move", move="S1")


def flipped(data):
    return data[:-3] + bytes([data[-3] ^ 1]) + data[-2:]


@pytest.mark.parametrize(
    "damage",
    [flipped, lambda data: data[:-6], lambda data: b"?" + data[1:]],
    ids=["changed", "cut", "headless"],
)
def test_setting_a_damaged_tail_aside(damage):
    wall = Wall(build="none")
    grow(wall, segments=1)
    for move in ("T20", "S5", "D1"):
        send(wall, "move", move=move)
    files, last = wall.board.files, wall.ask("hello")["last"]
    damaged = damage(files.read("/journal/tail"))
    files.replace("/journal/tail", damaged)
    image = bytes(wall.chip.buffer)
    uncut = power_on(image)
    writes, records = list(uncut.chip.writes), uncut.ask("records", after=last - 5)["records"]
    cuts = [cut for _, cut in cuts_of(image, writes, random.Random(1))]
    for cut in cuts:
        wall = power_on(cut)
        assert wall.ask("status")["match"] == uncut.ask("status")["match"]
        assert wall.ask("records", after=last - 5)["records"] == records
        assert damaged in wall.board.files.read("/journal/damaged")
        # A host may have seen the numbers that were lost.
        assert wall.ask("hello")["last"] >= last
        send(wall, "start", game="x01")
        send(wall, "move", move="T20")
        assert wall.power_on().scores == [441, 501]
    assert cuts
    print({"cuts": len(cuts)})
