"""Short matches that set house records."""

from scoreboard.features.stats.house_stats import HouseStats
from tests.support.matches import play

ROSTER = "Ann, Bob, Cat"
# Ann averages 125.25 and Bob 45.
LEG = "visit 180; visit 45; visit 100; visit 45; visit 100; visit 45; visit 121 3"
BETTER_LEG = "visit 26; visit 180; visit 26; visit 180; visit 26; visit 141 3"


def moves(wall, lines):
    play(wall.board, lines)
    while wall.board.app.console.screen.banners:
        wall.wait(1500)
    return wall.wait(50)


def match(wall, lines=LEG, game="x01", players="Ann, Bob"):
    return moves(wall.start(game, players), lines)


def records(wall):
    stats = HouseStats(wall.board.app.scorer)
    return {record.title: (record.name, record.value) for record in stats.records}
