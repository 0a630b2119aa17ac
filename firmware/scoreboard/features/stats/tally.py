"""What each person has done in the match in play, counted from the facts that the rules tell."""

from scoreboard.rules import facts
from scoreboard.rules.history import not_taken_back
from scoreboard.rules.match import FIX_REACH
from scoreboard.rules.moves import apply
from scoreboard.rules.sides import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move
    from scoreboard.scorer import Scorer

# The state and the record at which it was counted, and what came of it.
_latest: "tuple[Game, int, list[Tally]] | None" = None


class Tally:
    """`darts` go with `points` or with `marks`, whichever the game averages.

    `best_leg` is in the whole side's darts. It and `high_finish` are 0 until there is one.
    """

    def __init__(self, name: str, seat: int) -> None:
        self.name = name
        self.seat = seat
        self.points = self.darts = self.marks = self.maximums = 0
        self.high_finish = self.best_leg = 0


def tally(scorer: "Scorer") -> list[Tally]:
    """Those who are on a side or have thrown, by seat. It is refused if the log is damaged."""
    global _latest
    match, last = scorer.require_match(), scorer.journal.last
    if not (_latest and _latest[0] is match.game and _latest[1] == last):
        counter = _Counter(match.game)
        if match.rules.AVERAGES:
            counter.game = match.rules(match.options, match.first_sides)
            is_held = match.count() == len(match.standing())
            for move in match.standing() if is_held else _from_flash(scorer):
                counter.play(move)
        _latest = match.game, last, counter.finish()
    return _latest[2]


def _from_flash(scorer: "Scorer") -> "Iterator[Move]":
    from scoreboard.features.resume.reading import recall

    journal, match = scorer.journal, scorer.require_match()
    # Moves wait while a fix could still reach them.
    waiting: list[Move] = []
    for move in not_taken_back(lambda: recall(journal, match, journal.match), True) or ():
        if isinstance(move, int) or move[0] != "fix":
            waiting.append(move)
        else:
            waiting[-move[1]] = move[2]
        if len(waiting) > FIX_REACH:
            yield waiting.pop(0)
    yield from waiting


class _Counter:
    """A turn is shared out dart by dart, since a substitute may come on in the middle of it."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.people: list[Tally] = []
        # (who, points) for each dart of the turn in play, which a bust may yet take away.
        self.thrown: list[tuple[Tally, int]] = []
        # Each seat's darts in the leg in play.
        self.darts: dict[int, int] = {}

    def person(self, name: str, seat: int) -> Tally:
        for person in self.people:
            if person.name == name or fold(person.name) == fold(name):
                return person
        self.people.append(Tally(name, seat))
        return self.people[-1]

    def play(self, move: "Move") -> None:
        game = self.game
        seat = game.seat
        name, before = game.person(seat), game.scores[seat]
        apply(game, move)
        turn = game.told(facts.TURN)
        if isinstance(move, int):
            person = self.person(name, seat)
            points = 0
            if game.AVERAGES == facts.TURN:
                points = 0 if turn else abs(before - game.scores[seat])
            elif marks := game.told(facts.MARKS):
                person.marks += marks[2]
            self.add(person, seat, points, 1)
            self.thrown.append((person, points))
        if turn:
            self.end_turn(self.person(name, seat), seat, turn[2], turn[3])
        if turn or not game.thrown:
            self.thrown = []
        if game.told(facts.LEG):
            self.darts = {}

    def add(self, person: Tally, seat: int, points: int, darts: int) -> None:
        person.points += points
        person.darts += darts
        self.darts[seat] = self.darts.get(seat, 0) + darts

    def end_turn(self, person: Tally, seat: int, points: int, darts: int) -> None:
        """Whoever ends it is given what its darts so far do not account for."""
        game = self.game
        self.add(person, seat, 0, darts - len(self.thrown))
        if game.AVERAGES != facts.TURN:
            return
        person.points += points
        for thrower, scored in self.thrown:
            (thrower if game.told(facts.BUST) else person).points -= scored
        if game.told(facts.MAXIMUM):
            person.maximums += 1
        if game.told(facts.FINISH):
            person.high_finish = max(person.high_finish, points)
            for name in game.sides[seat][1]:
                person = self.person(name, seat)
                person.best_leg = min(self.darts[seat], person.best_leg or self.darts[seat])

    def finish(self) -> list[Tally]:
        sides = self.game.sides
        for seat, (_, members) in enumerate(sides):
            for name in members:
                self.person(name, seat).seat = seat
        return [each for seat in range(len(sides)) for each in self.people if each.seat == seat]
