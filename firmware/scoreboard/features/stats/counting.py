"""Counts what each person did in a match, from the facts that the rules report.

The board and the host's `chalker stats` both count with this, so their figures agree.
"""

from collections.abc import Iterable
from typing import Any

from scoreboard.rules import facts
from scoreboard.rules.game import Game
from scoreboard.rules.match import Match
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import MARKER_VERBS, Move
from scoreboard.rules.sides import fold_case, seat_of
from scoreboard.scorer import Scorer

# The latest result of `count_match`, and the journal record up to which it was counted.
_cache: "tuple[Tally, int] | None" = None


class PersonTally:
    """One person's totals in one match."""

    def __init__(self, name: str, seat: int) -> None:
        self.name = name
        self.seat = seat
        # Points or marks, whichever the game averages, and the darts that they took.
        self.score = self.darts = 0
        self.maximums = 0
        # Both are 0 until there is one. `best_leg` counts the darts of the whole side.
        self.high_finish = self.best_leg = 0
        # The darts whose bed is known, and those of them that the game marked as dead.
        self.thrown = self.dead = 0
        # The turns that this person ended, and their points, in a game without `AVERAGES`.
        self.turns = self.turn_points = 0
        self.good_hands = 0


class Tally:
    """Plays the moves that stand on a new game, and credits each to the person who made it.

    A turn is credited dart by dart, since a substitute may come on in the middle of it.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.people: list[PersonTally] = []
        # (person, darts, score) for the turn in play. They wait here, since it may yet bust.
        self.throws: list[tuple[PersonTally, int, int]] = []
        # Each seat's darts in the leg in play.
        self._leg_darts: dict[int, int] = {}
        # For each seat that has finished a leg or a course, the fewest darts that it took.
        self.fewest_darts: dict[int, int] = {}
        # The seats that brought on a substitute after they had played.
        self.substituted: list[int] = []
        # Any seat from this one on joined late.
        self.first_joiner = len(game.sides)
        # Whether the marker ended the match before it had run its course.
        self.is_cut_short = False

    def person(self, name: str, seat: int) -> PersonTally:
        """Return the person with that name, who is added if new."""
        for person in self.people:
            if person.name == name or fold_case(person.name) == fold_case(name):
                return person
        self.people.append(PersonTally(name, seat))
        return self.people[-1]

    def play(self, move: Move) -> PersonTally | None:
        """Play and count a move. If it is a dart or ends a turn, return who made it."""
        game = self.game
        seat = game.seat
        name, before, dead_darts = game.person(seat), game.scores[seat], game.dead_darts
        apply(game, move)
        turn = game.fact(facts.TURN) if game.facts else None
        person = None
        if isinstance(move, int):
            person = self.person(name, seat)
            person.thrown += 1
            if game.dead_darts is not dead_darts and game.dead_darts[1]:
                person.dead += 1
            if game.AVERAGES == facts.TURN:
                self.throws.append((person, 1, 0 if turn else abs(before - game.scores[seat])))
            elif game.AVERAGES:
                marks = game.fact(facts.MARKS)
                self.throws.append((person, 1, marks[2] if marks else 0))
        elif move[0] in MARKER_VERBS:
            self._note_marker_move(move)
        if turn:
            person = person or self.person(name, seat)
            if game.AVERAGES:
                self._complete_turn(person, seat, turn[2], turn[3])
            else:
                person.turns += 1
                person.turn_points += turn[2]
                person.good_hands += bool(game.fact(facts.GOOD_HAND))
                self._leg_darts[seat] = self._leg_darts.get(seat, 0) + turn[3]
        elif self.throws and (not game.thrown or game.winners is not None):
            self.end_turn(seat)  # The marker cut it short.
        if game.facts:
            self._count_finish(seat, 0 if turn else len(game.thrown))
        return person

    def end_turn(self, seat: int) -> None:
        self._leg_darts[seat] = self._leg_darts.get(seat, 0) + self.credit_throws()

    def credit_throws(self) -> int:
        """Add `throws` to their people's totals, and return how many darts that was."""
        total = 0
        for person, darts, score in self.throws:
            person.darts += darts
            person.score += score
            total += darts
        self.throws = []
        return total

    def finish(self) -> list[PersonTally]:
        """Return everyone who is on a side or has thrown, by seat. Call it after the last move."""
        if self.throws:  # Or else the host's tally would list an empty turn.
            self.credit_throws()
        sides = self.game.sides
        for seat, (_, members) in enumerate(sides):
            for name in members:
                self.person(name, seat).seat = seat
        return [each for seat in range(len(sides)) for each in self.people if each.seat == seat]

    def _note_marker_move(self, move: tuple[Any, ...]) -> None:
        self.is_cut_short = self.game.winners is not None
        if move[0] == "sub":
            seat = seat_of(self.game.sides, move[2])
            self.substituted += [each.seat for each in self.people if each.seat == seat]

    def _count_finish(self, seat: int, uncounted: int) -> None:
        """Count any end of a course or a leg. `uncounted` is the darts of a turn that goes on."""
        for fact in self.game.facts:
            if fact[0] == facts.FINISH and fact[1] == seat:
                darts = self._leg_darts.get(seat, 0) + uncounted
                self.fewest_darts[seat] = min(darts, self.fewest_darts.get(seat, darts))
                self._leg_darts[seat] = -uncounted
        if self.game.fact(facts.LEG):
            self._leg_darts = {}

    def _complete_turn(self, person: PersonTally, seat: int, points: int, darts: int) -> None:
        """Credit whoever ended the turn with the darts and points that `throws` lacks."""
        game = self.game
        if game.fact(facts.BUST):
            self.throws = [(thrower, count, 0) for thrower, count, _ in self.throws]
        rest, by_points = points, game.AVERAGES == facts.TURN
        for _, count, score in self.throws:
            darts -= count
            rest -= score
        self.throws.append((person, darts, rest if by_points else 0))
        self.end_turn(seat)
        if by_points and game.fact(facts.MAXIMUM):
            person.maximums += 1
        if by_points and game.fact(facts.FINISH):
            person.high_finish = max(person.high_finish, points)
            darts = self._leg_darts[seat]
            for name in game.sides[seat][1]:
                member = self.person(name, seat)
                member.best_leg = min(darts, member.best_leg or darts)


def tally(scorer: Scorer) -> list[PersonTally]:
    """Total the match in play, by seat. Raises `RefusalError` if the journal is damaged."""
    match = scorer.require_match()
    # Without averages there are no totals to count, so only list the people.
    return (count_match(scorer) if match.rules.AVERAGES else Tally(match.game)).finish()


def count_match(scorer: Scorer) -> Tally:
    """Play the match in play through a tally. Raises `RefusalError` if the journal is damaged."""
    global _cache
    match, last = scorer.require_match(), scorer.journal.last
    if not (_cache and _cache[0].game is match.game and _cache[1] == last):
        counter = Tally(match.rules(match.options, match.first_sides))
        for move in all_standing(match):
            counter.play(move)
        counter.game = match.game  # The two states are equal, so the heap need hold only one.
        _cache = counter, last
    return _cache[0]


def all_standing(match: Match) -> Iterable[Move]:
    """Every move that stands. After a power-on, the earlier ones are only in the journal."""
    if not match.recall or match.count() == len(match.standing()):
        return match.standing()
    from scoreboard.features.resume.rebuilding import standing_moves

    return standing_moves(match.recall) or ()
