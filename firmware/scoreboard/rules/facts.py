"""What a move meant, in words that every game shares. A fact is a tuple that opens with one."""

# (TURN, seat, points, darts): a turn ended. A bust scores 0 and counts three darts.
TURN = "turn"
# (BUST, seat)
BUST = "bust"
# (MAXIMUM, seat, points): the most that a turn can score.
MAXIMUM = "maximum"
# (ATTEMPT, seat): a dart thrown when one dart could have finished.
ATTEMPT = "attempt"
# (FINISH, seat): the turn won its leg, which was neither awarded nor decided by a round limit.
FINISH = "finish"
# (LEG, seat) and (SET, seat): who won it.
LEG = "leg"
SET = "set"
# (MATCH,): the match is over, and the game has its winners.
MATCH = "match"
