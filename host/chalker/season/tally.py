"""The firmware's tally of a match, extended with the figures that only the host keeps."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from chalker.season.doubles import aim_of, encode_throw
from chalker.season.reading import Play, person_key
from scoreboard.features.stats.counting import PersonTally, Tally
from scoreboard.games.common.legs import LegGame
from scoreboard.games.pub.count_up import CountUp
from scoreboard.rules import facts
from scoreboard.rules.notation import MARKER_VERBS

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

# The figures that can be added up over matches. They name columns of the table `figures`.
SUMS = (
    *("darts", "points", "nine_darts", "nine_points", "attempts", "checkouts"),
    *("tons", "ton_forties", "one_eighties", "mark_darts", "marks"),
    *("scoring_darts", "scoring_points"),
)
# The first-nine average is over this many turns of each leg.
_FIRST_TURNS = 3


class SeasonPerson(PersonTally):
    def __init__(self, name: str, seat: int) -> None:
        super().__init__(name, seat)
        self.nine_darts = self.nine_points = 0
        # Darts that could have finished a leg, and those that did.
        self.attempts = self.checkouts = 0
        # Turns of 100 to 139, and of 140 to 179.
        self.tons = self.ton_forties = 0
        # Darts thrown only to score, and their points.
        self.scoring_darts = self.scoring_points = 0
        # The code of each dart whose bed is known.
        self.beds = bytearray()
        # The darts at a known double, as `doubles.py` stores them.
        self.doubles = bytearray()

    def sums(self, averages: str) -> dict[str, int]:
        """The figures in `SUMS`. `averages` is the game's `AVERAGES`."""
        by_marks = averages == facts.MARKS
        return {
            "darts": 0 if by_marks else self.darts,
            "points": 0 if by_marks else self.score,
            "nine_darts": self.nine_darts,
            "nine_points": self.nine_points,
            "attempts": self.attempts,
            "checkouts": self.checkouts,
            "tons": self.tons,
            "ton_forties": self.ton_forties,
            "one_eighties": self.maximums,
            "mark_darts": self.darts if by_marks else 0,
            "marks": self.score if by_marks else 0,
            "scoring_darts": self.scoring_darts,
            "scoring_points": self.scoring_points,
        }


class Visit(NamedTuple):
    leg: int
    seat: int
    # Points or marks, whichever the game averages.
    score: int
    darts: int
    bust: bool


class SeasonTally(Tally):
    """The tally of a whole logged match. `correct_name` maps a logged name to the one to use."""

    throws: list[tuple[SeasonPerson, int, int]]  # type: ignore[assignment]

    def __init__(self, play: Play, correct_name: Callable[[str], str] = str) -> None:
        super().__init__(play.rules(play.options, play.sides))
        # Everyone, by `person_key`.
        self.by_key: dict[str, SeasonPerson] = {}
        self.visits: list[Visit] = []
        # The seat that won each leg.
        self.leg_winners: list[int] = []
        # The thrower and the points of each X01 finish.
        self.finishes: list[tuple[str, int]] = []
        self._correct_name = correct_name
        self._by_logged_name: dict[str, SeasonPerson] = {}
        # The leg and seat of the turn in play, and whether it counts for the first nine.
        self._turn = (0, 0, False)
        for move in play.standing:
            self._count(move)
        self.finish()

    @property
    def sets(self) -> list[int]:
        """The sets that each side has won. It is empty unless the match is played in sets."""
        game = self.game
        return game.sets if isinstance(game, LegGame) and game.sets_to_win > 1 else []

    def result(self, seat: int) -> str | None:
        """`won`, `drawn` or `lost`. None if the match is unfinished, abandoned or played alone."""
        winners = self.game.winners
        if not winners or len(self.game.sides) < 2:
            return None
        if seat not in winners:
            return "lost"
        return "won" if len(winners) == 1 else "drawn"

    def person(self, name: str, seat: int) -> SeasonPerson:
        if name not in self._by_logged_name:
            corrected = self._correct_name(name)
            key = person_key(corrected)
            if key not in self.by_key:
                self.by_key[key] = SeasonPerson(corrected, seat)
                self.people.append(self.by_key[key])
            self._by_logged_name[name] = self.by_key[key]
        return self._by_logged_name[name]

    def end_turn(self, seat: int) -> None:
        last_thrower = self.throws[-1][0]
        super().end_turn(seat)
        if self.game.AVERAGES == facts.TURN:
            score = self.visits[-1].score
            last_thrower.tons += 100 <= score < 140
            last_thrower.ton_forties += 140 <= score < 180

    def credit_throws(self) -> int:
        leg, seat, is_first_nine = self._turn
        total = 0
        for person, darts, score in self.throws:
            total += score
            if is_first_nine:
                person.nine_darts += darts
                person.nine_points += score
        darts = super().credit_throws()
        self.visits.append(Visit(leg, seat, total, darts, bool(self.game.fact(facts.BUST))))
        return darts

    def _count(self, move: "Move") -> None:
        game = self.game
        seat = game.seat
        if not self.throws:
            is_first_nine = game.AVERAGES == facts.TURN and game.rotation[seat] < _FIRST_TURNS
            self._turn = (game.leg, seat, is_first_nine)
        if not isinstance(move, int) and move[0] not in MARKER_VERBS:
            self.person(game.person(seat), seat)  # A roll of dice also counts as taking part.
        thrower, before = game.person(seat), game.scores[seat]
        aim = aim_of(game) if isinstance(move, int) else None
        person = self.play(move)
        if isinstance(game, CountUp) and (isinstance(move, int) or move[0] == "visit"):
            tally = self.person(thrower, seat)
            tally.scoring_darts += 1 if isinstance(move, int) else 3
            tally.scoring_points += game.scores[seat] - before
        if isinstance(person, SeasonPerson) and isinstance(move, int):
            person.beds.append(move)
            if aim:
                person.doubles += encode_throw(aim, move, game)
        if not (game.facts and game.AVERAGES):
            return
        reported = {fact[0]: fact for fact in game.facts}
        if isinstance(person, SeasonPerson):
            if facts.ATTEMPT in reported:
                # A keyed visit reports one for each dart that it says was at a double.
                person.attempts += sum(fact[0] == facts.ATTEMPT for fact in game.facts)
                person.checkouts += facts.FINISH in reported
            if facts.FINISH in reported and game.AVERAGES == facts.TURN:
                self.finishes.append((person.name, reported[facts.TURN][2]))
        if facts.LEG in reported:
            self.leg_winners.append(reported[facts.LEG][1])
