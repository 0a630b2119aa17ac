"""The words that a caller says. They come from a game's facts and targets, and name no game."""

import re
from collections.abc import Iterator

from scoreboard.games.common.beds import name_beds
from scoreboard.rules import facts
from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import BULL, DOUBLE, SINGLE, TREBLE, VALUES
from scoreboard.rules.game import Game
from scoreboard.rules.match import Match
from scoreboard.rules.targets import DOUBLES, SINGLES, TREBLES

GAME_ON, THROW_FOR_THE_BULL = "Game on!", "Throw for the bull, please"

_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
_RINGS = {SINGLES: SINGLE, DOUBLES: DOUBLE, TREBLES: TREBLE}
# Outcomes that the call of the visit or of the result covers.
_CALLED_ANYWAY = ("bust", "wins")
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_RANKS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}


def call_move(match: Match) -> list[str]:
    """Return what to say about the latest move. Most darts within a turn need nothing."""
    before, game = match.before(1), match.game
    if game.is_secret():
        return []
    outcomes, result = list(_outcomes(game)), _result(before, game)
    # Everyone hears a call, so a game that hides hands later must not have them called now.
    can_hide = type(game).is_secret is not Game.is_secret
    is_game_shot = game.fact(facts.FINISH) and result
    return [*([] if can_hide or is_game_shot else _visit(match, before)), *outcomes, *result]


def call_turn(game: Game) -> list[str]:
    """Return what the player who steps up needs: a score that can be finished, or one target."""
    if game.winners is not None or game.is_secret() or not isinstance(game.ask(), Darts):
        return []
    person = game.called(game.seat)
    if _has_checkouts(game) and (hint := game.hint()) and not game.left_after(hint):
        return [f"{person}, you require {sum(VALUES[dart] for dart in hint)}"]
    numbers = rings = 0
    for target in game.targets() or ():
        if not target.is_hazard:
            numbers, rings = numbers | target.numbers, rings | target.rings
    if numbers.bit_count() != 1:
        return []
    number = numbers.bit_length() - 1
    beds = name_beds(_RINGS.get(rings, 0), number)
    return [f"{person}, your target is {'the ' * (number == BULL)}{beds}"]


def call_opener(game: Game) -> list[str]:
    return [f"{game.called(game.seat)} to throw first. {GAME_ON}"]


def _has_checkouts(game: Game) -> bool:
    """Whether a side must finish exactly, which is where a favourite double can matter."""
    return game.HAS_FAVOURITES


def _side(game: Game, seat: int) -> str:
    return game.side_name(seat).replace("+", " and ")


def _spoken(words: str) -> str:
    """Spell out the symbols in a game's words, and drop an aside such as the K of "flush (K)"."""
    words = re.sub(r"(\w+)(?=[♠♥♦♣])", lambda rank: f"{_RANKS.get(rank[0], rank[0])} of ", words)
    return words.partition(" (")[0].translate(str.maketrans(_SUITS | {"+": "plus "}))


def _visit(match: Match, before: Game) -> list[str]:
    """Call a closed number, and a turn that has ended unless an outcome tells how it went."""
    game = match.game
    turn, hand, closed = map(game.fact, (facts.TURN, facts.RESULT, facts.CLOSED))
    if hand:
        return [f"{hand[2]}, {_spoken(hand[4])}"]
    if game.fact(facts.BUST):
        return ["No score" if _has_checkouts(game) else "Bust"]
    has_outcome = any(fact[:2] == (facts.OUTCOME, before.seat) for fact in game.facts)
    lost_on_points = game.fact(facts.LIFE) and before.targets() is None
    if has_outcome and not lost_on_points:
        return []
    words = []
    if closed:
        words.append(f"{before.due()} closes {'the bull' if closed[2] == BULL else closed[2]}")
    if not turn:
        return words
    points, marks = turn[2], _marks_in_turn(match, before)
    if marks and (game.marks() or not points):
        scored = f", scoring {points}" if points and game.AVERAGES == facts.MARKS else ""
        return [*words, f"{marks} mark{'s' * (marks > 1)}{scored}"]
    # Where beds give and take lives, the outcomes have said it all.
    if game.COUNTS == "lives" and before.targets() is not None:
        return words
    return [*words, _score(points)]


def _marks_in_turn(match: Match, before: Game) -> int:
    earlier = (match.before(back) for back in range(1, len(before.thrown) + 1))
    states = [match.game, *earlier]
    return sum(fact[2] for game in states for fact in game.facts if fact[0] == facts.MARKS)


def _score(points: int) -> str:
    """A voice reads digits well, but an American one would leave out the caller's "and"."""
    if points == 180:
        return "One hundred and eighty!"
    if 100 < points < 200:
        return f"One hundred and {points - 100}"
    return f"Minus {-points}" if points < 0 else str(points or "No score")


def _outcomes(game: Game) -> Iterator[str]:
    """Call who won or lost what. Sides that fared alike share a call."""
    names: dict[str, list[str]] = {}
    for kind, *values in game.facts:
        if kind == facts.NEWS:
            yield f"{values[0].capitalize()}!"
        elif kind == facts.OUTCOME and values[1] not in _CALLED_ANYWAY and not game.fact(facts.LEG):
            names.setdefault(_spoken(values[1]), []).append(_side(game, values[0]))
    for what, sides in names.items():
        # A name runs into a verb, as in "Ann wins 5", but not into a cry such as "goal!".
        is_verb = re.match(r"([a-z]+s|may|must) ", what)
        link = ": each " if len(sides) > 1 else " " if is_verb else ", "
        yield ", ".join(sides) + link + what


def _result(before: Game, game: Game) -> list[str]:
    """Call the end of a leg, a set or the match."""
    leg, winners = game.fact(facts.LEG), game.winners
    # A side can also win by an award, at a round limit, or by another side's dart.
    finish, victors = game.fact(facts.FINISH), [leg[1]] if leg else winners or []
    shot = "Game shot, and the" if finish and finish[1] in victors else "The"
    if winners and len(winners) == 1 and (not leg or leg[1] in winners):
        return [f"{shot} match, {_side(game, winners[0])}"]
    words = []
    if leg:
        unit, counted = ("set", "sets") if game.fact(facts.SET) else ("leg", "legs")
        tallies = (dict(before.tally(seat)) for seat in range(len(before.sides)))
        played = sum(tally.get(counted, 0) for tally in tallies)
        ordinal = f"{_ORDINALS[played]} " if played < len(_ORDINALS) else ""
        words.append(f"{shot} {ordinal}{unit}, {_side(game, leg[1])}")
    if winners and len(winners) == 1:
        words.append(f"The match, {_side(game, winners[0])}")
    elif winners is not None:
        words.append("The match is drawn" if winners else "The match is abandoned")
    return words
