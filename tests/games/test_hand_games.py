"""Brag, Blackjack, Baccarat and Thirty-Forty, and the rounds and chips that they share."""

import pytest

from scoreboard.rules import facts
from scoreboard.rules.darts import spell_dart
from tests.support.matches import match_of, play, refusal

THREE = "Ann, Bob, Cat"
# Brag hands.
KINGS, PAIR, NOTHING = "I13 O13 I16", "I13 O13 MISS", "MISS MISS MISS"


def result(game, lines):
    """What the hand came to, if the last move ended it."""
    fact = match_of(game, lines).game.told(facts.RESULT)
    return fact and fact[4]


def winner(game, first, second):
    """Of a round between those hands; None for a tie."""
    scores = match_of(game, f"{first}; {second}").game.scores
    return {(25, 15): "first", (15, 25): "second", (20, 20): None}[tuple(scores)]


@pytest.mark.parametrize(
    ("game", "lines", "words"),
    [
        ("brag", "I13 O13 I16", "3 of a kind (K)"),
        ("brag", "I13 I13 T13", "K high"),
        ("brag level=semi-skilled", "I13 I13 T13", "3 of a kind (K)"),
        ("brag level=semi-skilled", "I13 I13 I2", "K high"),
        ("brag", "I4 T5 I6", "running flush 6"),
        ("brag", "I4 O5 I6", "run to 6"),
        ("brag", "I14 I2 I3", "running flush 3"),
        ("brag", "I13 I14 I2", "flush (A)"),
        ("brag level=semi-skilled", "I4 I5 O6", "5 high"),
        ("brag level=skilled", "T13 D13 I16", "pair (K)"),
        ("blackjack", "T1 I13", "blackjack"),
        ("blackjack", "I1 I13", "21"),
        ("blackjack", "I14 T13 I16", "21"),
        ("blackjack repeats=card", "I14 T13", "blackjack"),
        ("blackjack", "I10 OB I9", "19"),
        ("blackjack", "I10 I16 O2", "bust on 22"),
        ("blackjack", "I1 O5 I13", "16"),
        ("blackjack level=semi-skilled", "I10 I6 O5", "21"),
        ("blackjack level=skilled", "T1 T13", "blackjack"),
        ("blackjack level=skilled", "T1 D13", "21"),
        ("blackjack level=skilled", "T10 D9 I2", "bust: no ring"),
        ("blackjack level=skilled", "T10 D9 IB", "bust: no ring"),
        ("blackjack level=skilled", "T10 D9 T2", "19"),
        ("baccarat", "I7 O8; stick", "5"),
        ("baccarat", "I7 O8 I4", "9"),
        ("baccarat", "I7 O8 MISS", "5"),
        ("baccarat", "T20", "natural 9"),
        ("baccarat", "MISS T9 I2; stick", "1"),
        ("baccarat level=skilled", "T9 T10", "natural 9"),
        ("baccarat level=skilled", "T9 D10; stick", "9"),
        ("baccarat level=skilled", "I4 I3 O2", "foul: no ring"),
        ("baccarat level=skilled", "I4 I3 D2", "9"),
        ("thirty-forty", "I10 I11 I12 I1", "31"),
        ("thirty-forty", "I13 I13 I13 I13", "40"),
        ("thirty-forty", "T10 D10 I9 MISS IB I2", "31"),
        ("thirty-forty level=semi-skilled", "I10 I10 O9 O5 D3 I4", "32"),
    ],
)
def test_what_a_hand_comes_to(game, lines, words):
    assert result(game, lines) == words


@pytest.mark.parametrize(
    ("game", "first", "second", "best"),
    [
        ("brag", "I4 T5 I6", "I4 O5 I6", "first"),
        ("brag", "I14 I2 I3", "I4 I5 I6", "second"),
        ("brag", PAIR, "I13 O13 I2", "second"),
        ("brag", "concede", NOTHING, "second"),
        ("blackjack", "I1 I13", "T1 I13", "second"),
        ("blackjack", "I10 I9; stick", "I10 I6 O3", None),
        ("blackjack", "I10 I16 O2", "concede", None),
        ("blackjack", "I10 I16 O2", "MISS; stick", "second"),
        ("baccarat", "T8", "I9 I10; stick", "first"),
        ("baccarat", "T9", "T8", "first"),
        ("thirty-forty", "I13 I13 I13 I13", "concede", "first"),
    ],
)
def test_which_hand_wins(game, first, second, best):
    assert winner(game, first, second) == best


@pytest.mark.parametrize(
    ("game", "lines", "reason"),
    [
        ("baccarat", "I7 I2", "two cards must count first"),
        ("blackjack", "", "throw a dart first"),
        ("thirty-forty", "I10 I10 I10", "thirty-forty has no move 'stick'"),
    ],
)
def test_sticking_too_soon_is_refused_and_not_offered(game, lines, reason):
    match = match_of(game, lines)
    assert (refusal(match, "stick"), match.game.ask().done) == (reason, None)


def test_those_level_for_best_throw_again_and_everyone_else_pays_the_winner():
    tens = "I10 I10 I10"
    match = match_of("thirty-forty", f"{tens} I3; {tens} I2; {tens} I2", THREE)
    assert (match.game.scores, match.game.due()) == ([20, 20, 20], "Bob")
    play(match, f"{tens} I5; {tens} I1")
    assert match.game.told(facts.NEWS) == (facts.NEWS, "Cat wins 10", True)
    assert (match.game.sheet(), match.game.due()) == ([("round 1", "15", "15", "30")], "Bob")


def test_a_loser_pays_no_more_than_it_has_and_the_last_side_in_wins():
    match = match_of("brag start-chips=3 length=last", f"{KINGS}; {PAIR}")
    assert (match.game.scores, match.game.winners) == ([6, 0], [0])


def test_a_side_that_retires_neither_wins_the_round_nor_pays():
    match = match_of("brag", f"{KINGS}; retire 1; {PAIR}; {NOTHING}", THREE)
    assert match.game.scores == [20, 25, 15]


def test_a_tie_break_that_everyone_leaves_has_no_winner():
    lines = f"{KINGS}; {KINGS}; {PAIR}; {PAIR}; retire 1; retire 2"
    game = match_of("brag", lines, "Ann, Bob, Cat, Dan").game
    assert (game.scores, game.round, game.due()) == ([20] * 4, 2, "Cat")


def test_retiring_ends_the_match_if_only_one_side_with_chips_is_left():
    lines = f"{KINGS}; {PAIR}; {PAIR}; {KINGS}; {PAIR}; {PAIR}; retire 2"
    game = match_of("brag start-chips=10", lines, THREE).game
    assert (game.scores, game.winners) == ([15, 15, 0], [0])


def test_a_newcomer_throws_last_in_the_round_with_the_poorest_sides_chips():
    match = match_of("brag", f"{KINGS}; {PAIR}; {PAIR}; join Cat; {NOTHING}")
    assert (match.game.scores, match.game.due()) == ([25, 15, 15], "Cat")
    assert play(match, KINGS).game.scores == [20, 10, 25]


def test_nobody_joins_a_tie_break():
    assert refusal(match_of("brag", f"{PAIR}; {PAIR}"), "join Cat") == "join after the tie-break"


def test_the_panel_has_the_stake_the_cards_the_hand_to_beat_and_the_card_wanted():
    match = match_of("blackjack")
    assert match.game.notes() == ["round 1 of 9", "stake 5, win 5"]
    play(match, "I10 I9; stick; I13 I2")
    assert match.game.hand() == ["K♠", "-"]
    assert match.game.notes() == ["10, beat 19", "A♥ in I1"]


@pytest.mark.parametrize(
    ("game", "lines", "words"),
    [
        ("blackjack", "I13", "blackjack"),
        ("blackjack level=semi-skilled", "I1", "blackjack"),
        ("blackjack", "I13 I5", "21"),
        ("baccarat", "", "natural 9"),
        ("baccarat level=skilled", "T9", "natural 9"),
        ("baccarat level=skilled", "I4 I3", "9"),
        ("thirty-forty", "I10 I10 I7", "31"),
        ("brag", "I13 O13", "3 of a kind (K)"),
        ("brag", "I12 I13", "running flush A"),
    ],
)
def test_hitting_the_hint_makes_the_best_hand(game, lines, words):
    (dart,) = match_of(game, lines).game.hint()
    assert result(game, f"{lines} {spell_dart(dart)}") == words
