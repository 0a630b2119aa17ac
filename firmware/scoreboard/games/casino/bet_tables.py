"""Builds the pay tables of Roulette and Craps for the rule book. Only the host loads this."""

from scoreboard.games.casino.bets import DOUBLES
from scoreboard.games.casino.chips import SKILLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.options import Values

    Table = list[tuple[str, ...]]

_CRAPS_NEEDS = {
    "under-over": "one dart in 1-6 and one in 8-12",
    "hard": "call 4, 6, 8 or 10: two darts in half that number",
    "any-7": "1 and 6, 2 and 5, or 3 and 4",
    "natural": "one dart in 7 and one in 11",
    "craps": "one dart in each of 2, 3 and 12",
}


def _table(bets: list[tuple[int, str, str]]) -> "Table":
    table: Table = [("Bet", "Chips", "Needs")]
    return table + [(name, str(payout), needs) for payout, name, needs in bets]


def roulette_table(
    options: "Values", payouts: dict[str, tuple[int, int, int]], odd: int, outer: int, inner: int
) -> "Table":
    """`odd`, `outer` and `inner` are the payouts for odd or even and for the two bulls."""
    is_skilled = options["level"] == SKILLED
    darts = "3 darts" if is_skilled else "2 darts"
    rings = "2 %ss" if is_skilled else "1 %s"
    street = "1 single and 2 %ss" if is_skilled else "2 singles and 1 %s"
    bull = "the first and only dart" if is_skilled else "1 of 3 darts"
    bets = [
        (odd, "Odd or even", darts),
        (payouts["colour"][0], "Red or black", darts),
        (payouts["number"][0], "Number, 1-19", darts),
        (payouts["street"][0], "Street: three numbers in a row", "3 singles, one in each"),
        (outer, "0, the outer bull", bull),
        (inner, "00, the inner bull", bull),
    ]
    for index, ring in ((1, "double"), (2, "treble")):
        bets += [
            (payouts["colour"][index], "Red or black " + ring, rings % ring),
            (payouts["number"][index], "Number " + ring, rings % ring),
            (payouts["street"][index], "Street " + ring, street % ring),
        ]
    return _table(sorted(bets))


def craps_table(
    options: "Values", bets: tuple[tuple[str, str, int], ...], beds: dict[str, tuple[int, int, int]]
) -> "Table":
    needs = dict(_CRAPS_NEEDS)
    for word, (number, ring, darts) in beds.items():
        count = ("one dart", "two darts", "three darts")[darts - (options["level"] != SKILLED)]
        needs[word] = "%s in %s %d" % (count, "double" if ring == DOUBLES else "treble", number)
    return _table(
        [(payout, name[0].upper() + name[1:], needs[word]) for word, name, payout in bets]
    )
