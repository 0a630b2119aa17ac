"""The Push Your Luck bot. Lower levels make more of their choices at random."""

from scoreboard.features.bots.dice import roll
from scoreboard.features.bots.moves import RandRange
from scoreboard.games.dice.push_your_luck import PushYourLuck, keeps
from scoreboard.rules.notation import Move

# For one to six dice: (rolls in 1000 that score, expected gain on a large stake, expected gain on
# no stake, shortfall that a roll usually makes up). The last three are estimates, in points.
ODDS = (
    (333, 188, 204, 350),
    (556, 105, 175, 50),
    (722, 114, 188, 100),
    (843, 161, 232, 150),
    (923, 245, 332, 250),
    (977, 510, 551, 400),
)
# For each level, the percentage of choices that are random.
_RANDOM_PERCENT = (90, 76, 63, 51, 40, 30, 21, 13, 6, 0)


def next_move(game: PushYourLuck, level: int, randrange: RandRange) -> Move:
    stake, left, needed = game.at_stake, 6 - len(game.kept), _needed(game)
    # Nobody can reply to the very last turn, so banking enough to lead wins.
    is_last = game.last_round and len(game.queue) == 1
    if game.rolled:
        choices = keeps(game.rolled)
        if is_last and stake + choices[0][0] >= needed:
            return ("keep",) + choices[0][1]
        if randrange(100) < _RANDOM_PERCENT[level - 1]:
            return ("keep",) + choices[randrange(len(choices))][1]
        means = [
            _expected(stake + points, left - len(dice) or 6, needed) for points, dice in choices
        ]
        return ("keep",) + choices[means.index(max(means))][1]
    if stake >= needed:
        if is_last:
            return ("bank",)
        is_random = randrange(100) < _RANDOM_PERCENT[level - 1]
        if randrange(2) if is_random else _expected(stake, left, needed) == stake:
            return ("bank",)
    return roll(left, randrange)


def _needed(game: PushYourLuck) -> int:
    """The least that is worth banking: in the last turns, enough to lead."""
    behind = game.scores[game.leaders(game.scores)[0]] - game.scores[game.seat]
    return max(game.least_bank(), behind + 1 if game.last_round else 0)


def _expected(stake: int, left: int, needed: int) -> int:
    """The turn's expected points, taking the better of banking and rolling."""
    scoring, added, fresh, reach = ODDS[left - 1]
    rolling = max(stake * scoring // 1000 + added, stake // 4 + fresh)
    if stake >= needed:
        return max(stake, rolling)
    return rolling if stake + reach >= needed else rolling * 3 // 4
