"""Cricket: score while behind, and otherwise close, first of all what a rival can score on."""

from scoreboard.features.bots.darts import throw
from scoreboard.rules.darts import BULL, INNER_BULL, SINGLE, TREBLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.cricket import Cricket


def next_move(game: "Cricket", level: int, below: "Below") -> int:
    own, scores = game.grid[game.seat], game.scores
    rivals = [seat for seat in game.playing() if seat != game.seat]
    is_behind = False
    if game.scoring == "standard":
        is_behind = any(scores[seat] > scores[game.seat] for seat in rivals)
    elif game.scoring == "cut-throat":
        least = min([scores[seat] for seat in game.playing()])
        is_behind = least < scores[game.seat]
        if is_behind:
            # Only points given to the leaders narrow the gap.
            rivals = [seat for seat in rivals if scores[seat] == least]
    ranked = []
    for place, number in enumerate(game.targets):
        theirs = [game.grid[seat][place] for seat in rivals] if game.scoring != "none" else []
        pays = min(theirs + [3]) < 3
        if own[place] < 3 or (is_behind and pays):
            urgent = (pays, own[place] == 3) if is_behind else (3 in theirs, False)
            # The bull is so small that a dart at it is worth no more than one at the 14.
            worth = 14 if number == BULL else number
            ranked.append((urgent, worth, number, own[place] == 2 and not pays))
    _, _, number, one_will_do = max(ranked)
    aim = INNER_BULL if number == BULL else (SINGLE if one_will_do else TREBLE) << 5 | number
    return throw(aim, level, below)
