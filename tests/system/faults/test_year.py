"""Night after night on MicroPython with no restart: nothing grows, and no wrap shows."""

from itertools import pairwise
from statistics import median

from chalker.sim.flash import BLOCK_SIZE
from scoreboard.storage.journal import KEEP_FREE
from tests.support.soak import sized
from tests.support.year import live

NIGHTS = sized(10, 525)
PUB = {"records": sized(460, 2000), "free_blocks": sized(KEEP_FREE // BLOCK_SIZE + 12, None)}
SECTOR_ERASES = 100_000
MOVES_A_YEAR = 2000 * 365
LEAST_YEARS = 20


def per_move(nights, count):
    first, last = nights[0], nights[-1]
    return (getattr(last, count) - getattr(first, count)) / (last.moves - first.moves)


def parts(nights, count):
    """Equal spans. Each begins with the totals on which the one before ended."""
    ends = [(len(nights) - 1) * part // count for part in range(count + 1)]
    return [nights[start : end + 1] for start, end in pairwise(ends)]


def filling_and_full(year):
    """The flash is full from the night on which it first drops a record."""
    last_with_all = sum(night.first == 1 for night in year) - 1
    assert 0 < last_with_all < NIGHTS // 2
    return year[: last_with_all + 1], year[last_with_all:]


def settled(year):
    """In the first fifth the rarer menus are first opened, and may start a night that stays."""
    return year[sized(1, len(year) // 5) :]


def check_the_heap(year):
    # The list of segments grows until the flash is full.
    early, _, late = parts(filling_and_full(year)[1], 3)
    lost = median(night.free for night in early) - median(night.free for night in late)
    assert lost < sized(4096, 2048)
    # The largest free block swings from night to night, but must always take a segment.
    assert min(night.largest for night in year) > BLOCK_SIZE
    largest = [median(night.largest for night in span) for span in (early, late)]
    assert largest[1] > largest[0] / 2
    # A name is kept until a restart, so playing the same games again must make no new ones.
    assert year[-1].names - settled(year)[0].names < 40


def check_the_work(year):
    early, late = parts(settled(year), 2)
    for count in ("allocated", "programs", "loads"):
        assert per_move(late, count) < sized(1.2, 1.05) * per_move(early, count), count
    # Games, menus and a night under way are loaded between matches, and nothing at every dart.
    # A short run's matches have only eight moves each.
    assert max(per_move(span, "loads") for span in (early, late)) < sized(2, 1.2)
    # littlefs looks through all of its files for free blocks, so reads grow until it is full.
    early, late = parts(filling_and_full(year)[1], 2)
    assert per_move(late, "reads") < sized(1.5, 1.1) * per_move(early, "reads")


def check_the_wear(year):
    for name, nights in zip(("filling", "full"), filling_and_full(year), strict=True):
        moves = nights[-1].moves - nights[0].moves
        wear = [late - early for early, late in zip(nights[0].wear, nights[-1].wear, strict=True)]
        used = sum(map(bool, wear))
        worst, mean, root = (
            SECTOR_ERASES * moves / max(erases, 1) / MOVES_A_YEAR
            for erases in (max(wear), sum(wear) / used, max(wear[:2]))
        )
        print(
            f"{name}: {moves:,} moves, {sum(wear) / moves:.3f} erases a move, over {used} blocks."
            f" Years of life: most worn block ({max(wear)} erases) {worst:.0f}, mean {mean:.0f},"
            f" first pair ({max(wear[:2])} erases) {root:.0f}"
        )
        assert sum(wear) / moves < 0.2
        # littlefs moves a folder only after 100 erases, and a short run has few more than that.
        allowed = SECTOR_ERASES * moves / MOVES_A_YEAR / LEAST_YEARS + sized(100, 0)
        assert max(wear) < allowed


def print_by_tenths(year):
    print("    moves   free largest names  bytes  reads programs  loads  CPU ms")
    for span in parts(year, 10):
        nights = span[1:]
        print(
            f"{span[-1].moves:9,} {median(night.free for night in nights):6.0f}"
            f" {min(night.largest for night in nights):7} {span[-1].names:5}"
            f" {per_move(span, 'allocated'):6.0f} {per_move(span, 'reads'):6.1f}"
            f" {per_move(span, 'programs'):8.2f} {per_move(span, 'loads'):6.3f}"
            f" {1000 * per_move(span, 'seconds'):7.2f}"
        )
    end = year[-1]
    print(f"{end.darts:,} contacts, {end.presses:,} presses, {end.requests:,} requests")
    print(f"wraps of ticks and of scans: {end.wraps}, during play: {end.wraps_in_play}")


# One test, since each worker of a parallel run would otherwise live the year again.
def test_a_year_costs_the_same_throughout(tmp_path):
    year = live(tmp_path, NIGHTS, **PUB)
    print_by_tenths(year)
    assert year[-1].moves >= sized(4000, 1_000_000)
    assert min(year[-1].wraps_in_play) >= sized(1, 20)
    check_the_wear(year)
    check_the_heap(year)
    check_the_work(year)


def test_every_picture_and_record_is_as_if_the_counters_never_wrapped(tmp_path):
    nights, records = sized(7, 27), sized(250, 1000)
    wrapping = live(tmp_path / "wrapping", nights, records, many_wraps=True)
    endless = live(tmp_path / "endless", nights, records, many_wraps=True, wraps=False)
    assert min(wrapping[-1].wraps_in_play) >= 50
    assert [night.seen for night in wrapping] == [night.seen for night in endless]
