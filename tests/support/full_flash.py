"""Fills a virtual scoreboard's flash, and plays on it."""

from chalker.sim.flash import BLOCK_SIZE
from scoreboard.rules.notation import read_move

# Each takes about a quarter of a segment, so that a few fill what many darts would.
PADDING = "x" * 950


def fill(files, leaving=0):
    """Write unrelated files until only `leaving` blocks are free."""
    for count in range(99):
        blocks = files.free_bytes() // BLOCK_SIZE - leaving
        if blocks <= 0:
            return
        files.append(f"/theirs-{count}", bytes(blocks * (BLOCK_SIZE - 16)))


def play(wall, darts, dart="S1"):
    for _ in range(darts):
        wall.board.play(read_move(dart))
        wall.board.app.scorer.do_upkeep()
    return wall


def pad(wall, segments):
    for _ in range(4 * segments):
        wall.board.app.scorer.tag("note", PADDING)
        play(wall, 8, "MISS")
    return wall


def matches(wall, count):
    """Play matches that take about a segment each."""
    for _ in range(count):
        pad(wall.start(), 1)
    return wall


def mark_pulled(wall):
    hello = wall.ask("hello")
    return wall.ask("pulled", match=hello["match"], id=wall.match.tags["id"], last=hello["last"])
