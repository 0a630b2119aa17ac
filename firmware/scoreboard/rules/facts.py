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
# (MARKS, seat, count): marks that helped to close a number, or that scored.
MARKS = "marks"
# (RESULT, seat, person, hand, words): a hand of cards or dice as it ended, and what it came to.
RESULT = "result"
# (NEWS, words, is it good): worth a banner of up to three short words, such as "shanghai".
NEWS = "news"
# (PULL,): darts are to be pulled now, though the turn goes on.
PULL = "pull"
