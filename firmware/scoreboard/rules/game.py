"""What every game has in common: sides, scores, whose turn it is, and the end."""

from . import facts
from .refusal import RefusalError
from .sides import MOST_SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from .notation import Move
    from .options import Option, Values
    from .sides import Side

# What a game can want next.
DARTS = "darts"  # darts, one by one
TOTAL = "total"  # a whole turn as its points
LEFT = "left"  # a whole turn as the score that it leaves
BUST = "bust"  # the word that the turn went bust


def _copy(value: "Any") -> "Any":
    return [_copy(item) for item in value] if type(value) is list else value


class Game:
    """The state of one match, and the rules that move it on.

    Every attribute is a list or is never changed in place, so `copy` serves all games. A move is
    checked before anything changes: a refusal leaves the state as it was. The move `award leg 2`
    is played by the method `on_award_leg(2)`, and so for every verb.
    """

    NAME = ""
    TITLE = ""
    OPTIONS: "tuple[Option, ...]" = ()
    SIDES = (1, MOST_SIDES)
    # Moves that name a seat, for the marker's menu: (label, verb).
    SIDE_MOVES: tuple[tuple[str, str], ...] = ()

    # Games that are played in legs count them here; `leg` is the one in play, from 0.
    legs: list[int] | None = None
    leg = 0

    def __init__(self, options: "Values", sides: "list[Side]") -> None:
        fewest, most = self.SIDES
        if not fewest <= len(sides) <= most:
            count = str(most) if fewest == most else "%d to %d" % self.SIDES
            raise RefusalError("%s takes %s sides" % (self.NAME, count))
        self.sides = list(sides)
        self.scores = [0] * len(sides)
        self.seat = 0
        # How many turns each side has had since its rotation began.
        self.rotation = [0] * len(sides)
        self.turns = 0
        self.thrown: list[int] = []
        self.last_thrown: list[int] = []
        # Each side's latest turn: its points, a word such as "bust", or None.
        self.last_turns: list[int | str | None] = [None] * len(sides)
        self.winners: list[int] | None = None
        # What the latest move meant.
        self.facts: tuple[tuple[Any, ...], ...] = ()
        self.begin(options)

    @classmethod
    def check(cls, options: "Values") -> None:
        """Refuse options that cannot go together."""

    def begin(self, options: "Values") -> None:
        """Set up the game's own state."""

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, _copy(value))
        return twin

    # Playing

    def on_dart(self, dart: int) -> None:
        raise RefusalError("%s takes no darts" % self.NAME)

    def tell(self, *fact: "Any") -> None:
        self.facts += (fact,)

    def told(self, kind: str) -> "tuple[Any, ...] | None":
        """The latest move's fact of that kind, if it had one."""
        for fact in self.facts:
            if fact[0] == kind:
                return fact
        return None

    def seat_numbered(self, number: int) -> int:
        if not 1 <= number <= len(self.sides):
            raise RefusalError("there is no side %d" % number)
        return number - 1

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.sides)

    def end_turn(self, shown: int | str) -> None:
        """Close the turn of the side that is due, and pass to the next seat."""
        seat = self.seat
        self.last_turns[seat] = shown
        self.last_thrown = self.thrown
        self.thrown = []
        self.rotation[seat] += 1
        self.turns += 1
        self.seat = self.after(seat)

    def finish(self, winners: list[int]) -> None:
        self.winners = winners
        self.tell(facts.MATCH)

    # What is wanted next

    def person(self, seat: int) -> str:
        """The member whose turn is in play, or next, for that side."""
        members = self.sides[seat][1]
        return members[self.rotation[seat] % len(members)]

    def due(self) -> str | None:
        return self.person(self.seat) if self.winners is None else None

    def wants(self) -> tuple[str, ...]:
        return ()

    def darts_in_hand(self) -> int:
        return 3 - len(self.thrown)

    def total_moves(self, points: int) -> "list[tuple[str, str, Move]]":
        """What a keyed total could mean, as (key, label, move). One answer needs no question."""
        return [("", "", ("visit", points))]

    def total_leaving(self, score: int) -> int:
        """The total that would leave the side that is due on `score`."""
        raise RefusalError("key the total")

    # What is worth showing

    def tally(self, seat: int) -> tuple[tuple[str, int], ...]:
        """What the side has won on the way to the match, as (name, count), biggest unit first."""
        return ()

    def hint(self) -> tuple[int, ...]:
        """Darts to aim at, no more than are in hand."""
        return ()
