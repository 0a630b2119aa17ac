"""The kinds of night, their variants and their size."""

from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold_case, read_name

KINDS = LEAGUE, KNOCKOUT, ROUND_ROBIN, STAYS_ON = "league", "knockout", "round-robin", "stays-on"
VARIANTS = {KNOCKOUT: "third-place", ROUND_ROBIN: "double"}
MOST_ENTRANTS = 16


def check_entrants(kind: str, count: int) -> None:
    """Refuse a pub night with too few players, or too many."""
    fewest = 2 if kind == STAYS_ON else 3
    if not fewest <= count <= MOST_ENTRANTS:
        raise RefusalError("it takes %d to %d players" % (fewest, MOST_ENTRANTS))


def read_teams(names: list[str]) -> list[str]:
    """Return a fixture's two teams, or refuse them."""
    teams = [read_name(name) for name in names]
    if len(teams) != 2 or fold_case(teams[0]) == fold_case(teams[1]):
        raise RefusalError("a fixture takes two teams with different names")
    return teams
