"""Flash wear, and how many darts the flash holds."""

from collections.abc import Iterator
from random import Random

from benchmarks.chip.figures import Figure, Plan
from benchmarks.chip.history import POWER_ON_MS
from benchmarks.chip.setup import MATCHES, WallChip, next_move, twin_of, without_parts
from scoreboard.rules.notation import format_move
from tests.support.flash_images import files_in

LEAST_DARTS = 60_000
# After each reply, so that the board folds and takes snapshots as it would between darts.
REST_MS = 10


def measure_wear(plan: Plan) -> Iterator[Figure]:
    moves = 4 * plan.darts
    for name in ("x01", "pokerdarts", "dice-blackjack-betting"):
        twin, chance = twin_of(*MATCHES[name], moves=200), Random(6)
        twin.ask("set", key="volume", value="0")
        host = without_parts(plan, twin)
        with host.chip:
            erases, last = len(host.chip.erases), host.ask("status")["last"]
            for done in range(moves):
                move = next_move(twin, chance)
                twin.match.play(move)
                host.ask("move", move=format_move(move), after=last + done)
                host.chip.run(REST_MS)
            wear = (len(host.chip.erases) - erases) / moves
        yield Figure(f"Erases a move, {name}, over {moves}", wear, "", most=0.2)


def measure_capacity(plan: Plan) -> Iterator[Figure]:
    """The twin throws legs of 501 until a record is dropped, and the chip reads the result."""
    twin, chance = twin_of("x01"), Random(7)
    scorer = twin.board.app.scorer
    twin.ask("set", key="build", value="none")
    darts = 0
    while scorer.journal.first() == 1:
        if twin.match.game.winners is not None:
            twin.board.start("x01", None)
        move = next_move(twin, chance)
        if isinstance(move, int):
            twin.board.play(move)
            scorer.do_upkeep()
            darts += 1
    # A Pico counts each folder's blocks twice, so it would begin to drop so much sooner.
    folders = {path.rpartition("/")[0] for path in files_in(bytes(twin.chip.buffer))}
    darts -= darts * 2 * len(folders) // len(scorer.journal.segments)
    yield Figure(
        "Darts on flash before the oldest are dropped", darts - 1, "darts", least=LEAST_DARTS
    )
    twin.ask("set", key="build", value="wall")
    wall = WallChip(plan, twin)
    with wall.chip:
        first = scorer.journal.first()
        assert wall.board.ask("records", after=0)["records"][0][0] == first
    yield Figure("Power-on with a full journal, x01", wall.resumed_ms, "ms", most=POWER_ON_MS)
