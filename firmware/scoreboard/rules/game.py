"""The base class of every game: sides, scores, whose turn it is, and the winners.

A side is one person or a team, and its seat is its index in `sides`. To write a game, subclass
`Game`, declare its name and options, set up its state in `begin`, and add a method for each move.
The display and the keys work from `ask` and the methods after it, and know nothing of any one game.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Self, TypeAlias

from scoreboard.rules import facts
from scoreboard.rules.asks import Ask, Darts
from scoreboard.rules.darts import (
    BULL,
    INNER,
    INNER_BULL,
    OUTER,
    SINGLE,
    dart_in,
    format_dart,
    number_of,
    ring_of,
)
from scoreboard.rules.options import Option, Values, format_options
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.short_names import short_side
from scoreboard.rules.sides import MOST_SIDES, Side
from scoreboard.rules.targets import Target

# A label, and then a cell for each side.
SheetRow: TypeAlias = tuple[str, ...]
# A target's name, whether it is still open, the seat that owns it or None, and each side's marks
# towards owning it. Squares that nobody can own have no marks.
Square: TypeAlias = tuple[str, bool, int | None, Sequence[int]]

_ROUNDS_KEPT = 40


def _copy(value: Any) -> Any:
    return [_copy(item) for item in value] if type(value) is list else value


class Game:
    """The state of one match, and the rules that change it.

    A dart is played by `on_dart`, and any other move by the method named after its verb: `award
    leg 2` calls `on_award_leg(2)`. Those methods must keep to two rules:

    - Check the move before changing anything, and raise `RefusalError` if it is not allowed.
    - Change only lists in place, and replace any other value. `copy` and undo rely on this.

    A subclass's docstring is its page of the rule book. Docstrings use no memory on a board.
    """

    # The name in a log's `game` line, and the name that people read.
    NAME = ""
    TITLE = ""
    # The rules in a sentence or two, for the help key.
    HELP = ""
    # The unit of `scores`, as a column heading.
    COUNTS = "points"
    # What `shown_turn` gives, as a label for it.
    SHOWN_TURN = "last"
    # The fact that three-dart averages are taken from: `facts.TURN`, `facts.MARKS`, or "" for none.
    AVERAGES = ""
    # What measures a player's performance, the main one first: names from `measures.py`.
    MEASURES: tuple[str, ...] = ()
    # What the main measure is called, if its usual name would not do.
    MEASURE_NAME = ""
    # (least score, name) for each grade that a final score can earn, lowest first.
    GRADES: tuple[tuple[int, str], ...] = ()
    # The options that do not change those measures. Bests are kept apart by all the others.
    UNMEASURED_OPTIONS: tuple[str, ...] = ()
    # Whether the page key opens `sheet`, rather than the chalkboard of this leg's moves.
    HAS_SHEET = True
    # Whether `targets` ranks what would improve a hand, which is advice once it has a card.
    TARGETS_ADVISE = False
    # Whether hints can follow a player's favourite double.
    HAS_FAVOURITES = False
    OPTIONS: tuple[Option, ...] = ()
    # The fewest and the most sides that can play.
    SIDES = (1, MOST_SIDES)
    # (label, verb) for each move that the marker's menu offers and that takes a side's number.
    SIDE_MOVES: tuple[tuple[str, str], ...] = ()
    # The words that can follow the verbs `score`, `scratch` or `bet`.
    WORDS: tuple[str, ...] = ()

    # In a game that is played in legs: how many each side has won, and the current leg, from 0.
    legs: list[int] | None = None
    leg = 0
    # The seat that threw first in this leg or round, in a game where the sides take that in turn.
    opener = -1
    # The latest turn in which a dart hit no target: its number, and those darts' places in it.
    dead_darts: tuple[int, tuple[int, ...]] = (-1, ())
    # Whether hints may name an outer single. The UI sets it to False for a dartboard that reads
    # every single as inner. No rule may depend on it.
    aims_outside = True

    def __init__(self, options: Values, sides: list[Side]) -> None:
        fewest, most = self.SIDES
        if not fewest <= len(sides) <= most:
            count = str(most) if fewest == most else "%d to %d" % self.SIDES
            raise RefusalError("%s takes %s sides" % (self.NAME, count))
        self.sides = list(sides)
        # The seats of the sides that have left the match.
        self.retired: list[int] = []
        self.scores = [0] * len(sides)
        # The side whose turn it is.
        self.seat = 0
        # Each side's count of turns, which picks the team member who is next. A game may reset it.
        self.rotation = [0] * len(sides)
        self.turns = 0
        # The darts of the current turn, and of the previous one.
        self.thrown: list[int] = []
        self.last_thrown: list[int] = []
        # Each side's latest turn: its points, a word of up to four letters, or None.
        self.last_turns: list[int | str | None] = [None] * len(sides)
        # (label, scores) for each row that `add_sheet_row` has added to the sheet.
        self.sheet_rows: tuple[tuple[str, tuple[int, ...]], ...] = ()
        # The winning seats: None until the match is over, and empty if it was abandoned.
        self.winners: list[int] | None = None
        # The facts that the latest move reported: see `facts.py`.
        self.facts: tuple[tuple[Any, ...], ...] = ()
        self.begin_turn()
        self.begin(options)

    @classmethod
    def check(cls, options: Values) -> None:
        """Raise `RefusalError` if the options cannot be used together."""

    def begin(self, options: Values) -> None:
        """Set up the game's own state."""

    def begin_turn(self) -> None:
        """Reset the state that lasts for one turn. It is first called before `begin`."""

    def copy(self) -> Self:
        duplicate = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(duplicate, name, _copy(value))
        return duplicate

    # Playing

    def on_dart(self, dart: int) -> None:
        """Play a dart. A game that overrides this must append the dart to `thrown`."""
        raise RefusalError("%s takes no darts" % self.NAME)

    def report(self, *fact: Any) -> None:
        """Report a fact about this move, such as `report(facts.BUST, seat)`."""
        self.facts += (fact,)

    def fact(self, kind: str) -> tuple[Any, ...] | None:
        """The fact of that kind that the latest move reported, or None."""
        for fact in self.facts:
            if fact[0] == kind:
                return fact
        return None

    def report_result(self, words: str) -> None:
        """Report the final hand, with `words` for its outcome. Call it before `end_turn`."""
        self.report(facts.RESULT, self.seat, self.person(self.seat), tuple(self.hand()), words)

    def report_outcome(self, seat: int, what: str, why: str, is_good: bool) -> None:
        """Report that a side won or lost something, such as "wins 25", for "red double hit"."""
        self.report(facts.OUTCOME, seat, what, why, is_good)

    def mark_dead(self) -> None:
        """Note that the last dart in `thrown` hit no target. Call it before `end_turn`."""
        turn, places = self.dead_darts
        earlier = places[-2:] if turn == self.turns else ()
        self.dead_darts = (self.turns, earlier + (len(self.thrown) - 1,))

    def add_sheet_row(self, label: str) -> None:
        """Add a row with the current scores to the sheet, which keeps the latest 40."""
        self.sheet_rows = self.sheet_rows[1 - _ROUNDS_KEPT :] + ((label, tuple(self.scores)),)

    def seat_numbered(self, number: int) -> int:
        """The seat for a side's number in a move, which counts from 1. Refuses a bad number."""
        if not 1 <= number <= len(self.sides):
            raise RefusalError("there is no side %d" % number)
        if number - 1 in self.retired:
            raise RefusalError("side %d has retired" % number)
        return number - 1

    def playing(self) -> list[int]:
        """The seats that have not retired."""
        return [seat for seat in range(len(self.sides)) if seat not in self.retired]

    def is_in(self, seat: int) -> bool:
        """Whether the side still takes turns. Extend it if a side can be knocked out."""
        return seat not in self.retired

    def seats_in(self, opener: int = 0) -> list[int]:
        """The seats that still take turns, in playing order starting from `opener`."""
        count = len(self.sides)
        # Not a comprehension, which would add a call where the stack is deepest.
        seats = []
        for seat in range(opener, opener + count):
            if self.is_in(seat % count):
                seats.append(seat % count)
        return seats

    def after(self, seat: int) -> int:
        """The next seat that still takes turns, or the same seat if no other does."""
        count = len(self.sides)
        following = (seat + 1) % count
        while following != seat and not self.is_in(following):
            following = (following + 1) % count
        return following

    def leaders(self, values: Sequence[int]) -> list[int]:
        """Of the seats that have not retired, those with the highest value."""
        most = max(values[seat] for seat in self.playing())
        return [seat for seat in self.playing() if values[seat] == most]

    def end_turn(self, shown: int | str) -> None:
        """End the current turn and pass to the next side. `shown` goes into `last_turns`."""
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
        """End the match. Several winners are a draw, and none means that it was abandoned."""
        self.winners = winners
        self.report(facts.MATCH)

    # Sides that leave or join

    def side_retired(self, seat: int) -> None:
        """Called after a seat is added to `retired`, if two or more sides are still playing."""
        if seat == self.seat:
            self.end_turn("left")

    def check_join(self) -> None:
        """Raise `RefusalError` unless a new side can fairly join now."""
        raise RefusalError("nobody can join %s once it has begun" % self.NAME)

    def side_joined(self, seat: int) -> None:
        """Set up the state of a side that has joined. It has the last seat, and a score of 0."""

    # Who plays next, and what they can enter

    def person(self, seat: int) -> str:
        """The member of that side who is playing now, or will play its next turn."""
        members = self.sides[seat][1]
        return members[self.rotation[seat] % len(members)]

    def due(self) -> str | None:
        """The person whose turn it is, or None if the match is over."""
        return self.person(self.seat) if self.winners is None else None

    def darts_in_hand(self) -> int:
        return 3 - len(self.thrown) % 3

    def ask(self) -> Ask:
        """The input that the game wants next. Every move that it offers must be legal."""
        return Darts(self.darts_in_hand())

    def distinguishes_singles(self, number: int) -> bool:
        """Whether an inner and an outer single of that number could score differently."""
        return False

    # What the display shows

    def called(self, seat: int) -> str:
        """The name that the display shows for that side's turn."""
        return self.person(seat)

    def side_name(self, seat: int) -> str:
        label, members = self.sides[seat]
        return label or "+".join(members)

    def short_name(self, seat: int) -> str:
        """The side's name in up to six letters. Notes and outcomes name a side only by this."""
        return short_side(self.sides, seat)

    def shown_score(self, seat: int) -> int | None:
        """The side's score in large digits. None hides it."""
        return self.scores[seat]

    def shown_turn(self, seat: int) -> int | str | None:
        """What is shown under the side's score: a number, or up to four letters."""
        return self.last_turns[seat]

    def tally(self, seat: int) -> tuple[tuple[str, int], ...]:
        """What the side has won so far, such as sets and legs: (name, count), largest first."""
        return ()

    def average(self, seat: int) -> int | None:
        """The side's three-dart average in this leg, in tenths of a point, if the game has one."""
        return None

    def targets(self) -> Sequence[Target] | None:
        """The beds that count for the next dart, best first. No bed is in two targets.

        A dart anywhere else does what a miss does. None means that every bed scores its points.
        """
        return None

    def is_dead(self, from_end: int) -> bool:
        """Whether one of the last three darts of the latest turn hit no target. The last is 1."""
        turn, places = self.dead_darts
        if self.thrown:
            return turn == self.turns and len(self.thrown) - from_end in places
        return turn == self.turns - 1 and len(self.last_thrown) - from_end in places

    def card_on(self, dart: int) -> str:
        """The card that this game puts on a bed, such as "K♥", whether or not it counts now."""
        return ""

    def colour_on(self, dart: int) -> str:
        """A bed's colour, "red" or "black", if this game gives it one that is not its paint."""
        return ""

    def dart_name(self, dart: int) -> str:
        """A dart's name for a screen, where the log's I4, O1 and IB would read as 14, 01 and 18."""
        ring, number = ring_of(dart), number_of(dart)
        if number == BULL:
            return "BULL" if dart == INNER_BULL else "25"
        if ring in (INNER, OUTER) and self.distinguishes_singles(number):
            return ("IN%d" if ring == INNER else "OUT%d") % number
        return format_dart(dart_in(SINGLE, number) if ring in (INNER, OUTER) else dart)

    def hint(self) -> tuple[int, ...]:
        """The darts to aim for: no more than `darts_in_hand`."""
        return ()

    def hint_for(self, doubles: str) -> tuple[int, ...]:
        """The hint, given the players' favourite doubles in the text of the `doubles` setting."""
        return self.hint()

    def left_after(self, hint: tuple[int, ...]) -> int:
        """The score that a hint would leave if it only sets up a finish, and otherwise 0."""
        return 0

    def load_hints(self) -> None:
        """Prepare for hints, if the first would otherwise be slow. An idle board calls it."""

    def hand(self) -> Sequence[str]:
        """This turn's cards or dice, as "10♥", "8♠x3" or "3". A dart that won no card is "-"."""
        return ()

    def notes(self) -> Sequence[str]:
        """Up to three lines of 16 characters, most useful first, such as the hand's name."""
        return ()

    def notes_for(self, has_hints: bool) -> Sequence[str]:
        """The notes to show. Override it to leave out advice when hints are turned off."""
        return self.notes()

    def marks(self) -> Sequence[tuple[str, Sequence[int], bool]]:
        """For each target: its name, each side's marks from 0 to 3, and whether it can score."""
        return ()

    def squares(self) -> Sequence[Sequence[Square]]:
        """The targets of a game for two sides as a grid, in three rows.

        A row has up to seven squares, or three if they can be owned. Screens draw the first side's
        as crosses, and the second side's as noughts.
        """
        return ()

    def is_secret(self) -> bool:
        """Whether earlier moves and the sheet must be hidden for now."""
        return False

    def sheet(self) -> list[SheetRow]:
        """The rows of the score card. A label has about 8 characters at most, and a cell 5."""
        blanks = ("",) * len(self.sides)
        return [
            (label,) + (tuple(str(score) for score in scores) + blanks)[: len(blanks)]
            for label, scores in self.sheet_rows
        ]


def format_game(
    game: type[Game], options: Values, defaults: bool = True, house: Iterable[str] = ()
) -> str:
    """The text after `game` in a log. Without `defaults`, it has only the other options."""
    return " ".join([game.NAME] + format_options(game.OPTIONS, options, defaults, house))
