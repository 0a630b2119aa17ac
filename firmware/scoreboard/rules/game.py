"""What every game has in common: sides, scores, whose turn it is, and the end."""

from scoreboard.rules import facts
from scoreboard.rules.asks import Darts
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import MOST_SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

    from scoreboard.rules.asks import Ask
    from scoreboard.rules.options import Option, Values
    from scoreboard.rules.sides import Side

    # A label, and then a cell for each side.
    SheetRow = tuple[str, ...]

_ROUNDS_KEPT = 40


def _copy(value: "Any") -> "Any":
    return [_copy(item) for item in value] if type(value) is list else value


class Game:
    """The state of one match, and the rules that move it on.

    Every attribute is a list or is never changed in place, so `copy` serves all games. A move is
    checked before anything changes: a refusal leaves the state as it was. The move `award leg 2`
    is played by the method `on_award_leg(2)`, and so for every verb.

    A game's docstring is its page of the rule book, and takes no room on a board.
    """

    NAME = ""
    TITLE = ""
    # The rule in a sentence or two, for the help key.
    HELP = ""
    # What `scores` counts, as a column's heading.
    COUNTS = "points"
    # The fact that a player's three-dart average is taken from: TURN, MARKS, or none.
    AVERAGES = ""
    # Whether the page key opens `sheet`. If not, it opens the chalkboard of this leg's entries.
    HAS_SHEET = True
    # Whether its hints follow a player's favourite double.
    HAS_FAVOURITES = False
    OPTIONS: "tuple[Option, ...]" = ()
    SIDES = (1, MOST_SIDES)
    # Moves that name a seat, for the marker's menu: (label, verb).
    SIDE_MOVES: tuple[tuple[str, str], ...] = ()
    # The words that may come first after `score`, `scratch` or `bet`.
    WORDS: tuple[str, ...] = ()

    # Games that are played in legs count them here; `leg` is the one in play, from 0.
    legs: list[int] | None = None
    leg = 0
    # False where the dartboard reads every single as inner, so hints must name no outer one.
    # It is set by whoever shows the hints, and no rule depends on it.
    aims_outside = True

    def __init__(self, options: "Values", sides: "list[Side]") -> None:
        fewest, most = self.SIDES
        if not fewest <= len(sides) <= most:
            count = str(most) if fewest == most else "%d to %d" % self.SIDES
            raise RefusalError("%s takes %s sides" % (self.NAME, count))
        self.sides = list(sides)
        self.retired: list[int] = []
        self.scores = [0] * len(sides)
        self.seat = 0
        # How many turns each side has had since its rotation began.
        self.rotation = [0] * len(sides)
        self.turns = 0
        # Every dart of the turn in play, and of the one before.
        self.thrown: list[int] = []
        self.last_thrown: list[int] = []
        # Each side's latest turn: its points, a word of up to four letters, or None.
        self.last_turns: list[int | str | None] = [None] * len(sides)
        self.rounds_kept: tuple[tuple[str, tuple[int, ...]], ...] = ()
        self.winners: list[int] | None = None
        # What the latest move meant.
        self.facts: tuple[tuple[Any, ...], ...] = ()
        self.begin_turn()
        self.begin(options)

    @classmethod
    def check(cls, options: "Values") -> None:
        """Refuse options that cannot go together."""

    @classmethod
    def table(cls, options: "Values") -> list[tuple[str, ...]]:
        """The hands, bets or scores that players look up, under a row of headings."""
        return []

    @classmethod
    def unmakeable(cls, options: "Values") -> list[str]:
        """The hands or bets that the card layout in those options does not allow."""
        return []

    def begin(self, options: "Values") -> None:
        """Set up the game's own state."""

    def begin_turn(self) -> None:
        """Clear what belongs to one turn. The first call comes before `begin`."""

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, _copy(value))
        return twin

    # Playing

    def on_dart(self, dart: int) -> None:
        """Games that take darts add each to `thrown`."""
        raise RefusalError("%s takes no darts" % self.NAME)

    def tell(self, *fact: "Any") -> None:
        self.facts += (fact,)

    def told(self, kind: str) -> "tuple[Any, ...] | None":
        """The latest move's fact of that kind, if it had one."""
        for fact in self.facts:
            if fact[0] == kind:
                return fact
        return None

    def tell_result(self, words: str) -> None:
        """Have the hand shown as it ended, with what it came to. Call it before the turn ends."""
        self.tell(facts.RESULT, self.seat, self.person(self.seat), tuple(self.hand()), words)

    def keep_round(self, label: str) -> None:
        """Put the scores as they now stand on the sheet, which keeps the latest 40 such rows."""
        self.rounds_kept = self.rounds_kept[1 - _ROUNDS_KEPT :] + ((label, tuple(self.scores)),)

    def seat_numbered(self, number: int) -> int:
        if not 1 <= number <= len(self.sides):
            raise RefusalError("there is no side %d" % number)
        if number - 1 in self.retired:
            raise RefusalError("side %d has retired" % number)
        return number - 1

    def playing(self) -> list[int]:
        """The seats that have not retired."""
        return [seat for seat in range(len(self.sides)) if seat not in self.retired]

    def is_in(self, seat: int) -> bool:
        """Whether the side still takes turns. Games in which a side can go out add to this."""
        return seat not in self.retired

    def after(self, seat: int) -> int:
        """The next seat that is in; this one again if there is no other."""
        count = len(self.sides)
        following = (seat + 1) % count
        while following != seat and not self.is_in(following):
            following = (following + 1) % count
        return following

    def leaders(self, figures: "Sequence[int]") -> list[int]:
        """Of the seats that have not retired, those with the highest figure."""
        most = max(figures[seat] for seat in self.playing())
        return [seat for seat in self.playing() if figures[seat] == most]

    def end_turn(self, shown: int | str) -> None:
        """Close the turn of the side that is due, and pass to the next seat that is in."""
        seat = self.seat
        self.last_turns[seat] = shown
        self.last_thrown = self.thrown
        self.thrown = []
        self.rotation[seat] += 1
        self.turns += 1
        following = (seat + 1) % len(self.sides)
        self.seat = following if self.is_in(following) else self.after(seat)
        self.begin_turn()

    def finish(self, winners: list[int]) -> None:
        self.winners = winners
        self.tell(facts.MATCH)

    # Leaving and arriving

    def side_retired(self, seat: int) -> None:
        """Carry on without that side, which is in `retired`. Two or more are still playing."""
        if seat == self.seat:
            self.end_turn("left")

    def check_join(self) -> None:
        """Refuse unless a newcomer can fairly take a seat now."""
        raise RefusalError("nobody can join %s once it has begun" % self.NAME)

    def side_joined(self, seat: int) -> None:
        """Give the new last seat its state. It has a score of 0."""

    # What is wanted next

    def person(self, seat: int) -> str:
        """The member whose turn is in play, or next, for that side."""
        members = self.sides[seat][1]
        return members[self.rotation[seat] % len(members)]

    def due(self) -> str | None:
        return self.person(self.seat) if self.winners is None else None

    def darts_in_hand(self) -> int:
        return 3 - len(self.thrown) % 3

    def ask(self) -> "Ask":
        """What is wanted while the match is on. Whatever it offers is accepted."""
        return Darts(self.darts_in_hand())

    def tells_singles_apart(self, number: int) -> bool:
        """Whether it could matter if a single of that number is inner or outer."""
        return False

    # What is worth showing

    def called(self, seat: int) -> str:
        """Who the screen calls for that side."""
        return self.person(seat)

    def side_name(self, seat: int) -> str:
        label, members = self.sides[seat]
        return label or "+".join(members)

    def shown_score(self, seat: int) -> int | None:
        """The side's big number; None hides it."""
        return self.scores[seat]

    def shown_turn(self, seat: int) -> int | str | None:
        """What stands under the side's number: a figure, or up to four letters."""
        return self.last_turns[seat]

    def tally(self, seat: int) -> tuple[tuple[str, int], ...]:
        """What the side has won on the way to the match, as (name, count), biggest unit first."""
        return ()

    def hint(self) -> tuple[int, ...]:
        """Darts to aim at, no more than are in hand."""
        return ()

    def hint_for(self, doubles: str) -> tuple[int, ...]:
        """The hint, given the players' favourite doubles as the setting `doubles` has them."""
        return self.hint()

    def left_after(self, hint: tuple[int, ...]) -> int:
        """The score that a hint would leave if it only sets up a finish, and otherwise 0."""
        return 0

    def load_hints(self) -> None:
        """Called while a board is idle, for a game whose first hint would otherwise be slow."""

    def hand(self) -> "Sequence[str]":
        """The cards or dice that the turn holds, such as "10♥" and "3"; "-" is a dead dart."""
        return ()

    def notes(self) -> "Sequence[str]":
        """Up to three lines of 16 characters, the most useful first: the hand's name, the stake."""
        return ()

    def notes_for(self, has_hints: bool) -> "Sequence[str]":
        """The notes to show. With hints turned off, none of them is advice."""
        return self.notes()

    def marks(self) -> "Sequence[tuple[str, Sequence[int], bool]]":
        """For each target: its name, each side's marks from 0 to 3, and whether it is live."""
        return ()

    def is_secret(self) -> bool:
        """Whether earlier moves and the sheet must stay out of sight just now."""
        return False

    def sheet(self) -> "list[SheetRow]":
        """The score card as its players know it. Labels have up to 8 letters, and cells 5."""
        blanks = ("",) * len(self.sides)
        return [
            (label,) + (tuple(str(score) for score in scores) + blanks)[: len(blanks)]
            for label, scores in self.rounds_kept
        ]
