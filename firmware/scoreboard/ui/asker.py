"""Turns key presses into a move, by answering whatever the game asks for."""

from collections.abc import Callable, Sequence

from scoreboard.rules.asks import Ask, Choice, Choose, Darts, Dice, Number, Step
from scoreboard.rules.darts import BULL, INNER, INNER_BULL, MISS, OUTER, SINGLE, dart_at
from scoreboard.rules.game import Game
from scoreboard.rules.notation import Move
from scoreboard.rules.refusal import RefusalError
from scoreboard.ui import legend

# The most keys that are remembered, to be pressed again after an undo.
MOST_KEYS = 120
_MAX_DIGITS = 5
_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9")
_BED_NAMES = {"B": "double", "C": "treble"}


def has_cards(game: Game) -> bool:
    return any(option.name == "cards" for option in game.OPTIONS)


def has_two_singles(game: Game) -> bool:
    """Whether a single is keyed as inner or outer.

    That goes for every number if it matters for one, so that a key keeps its meaning. A card game
    always records the ring, since it may come to matter when an earlier move is corrected.
    """
    if type(game).distinguishes_singles is Game.distinguishes_singles:
        return False
    return has_cards(game) or any(map(game.distinguishes_singles, range(1, 21)))


def target_number(game: Game) -> int:
    """The number in which all the game's targets lie, or 0 if there is no such number.

    It is 0 too in X01, Cricket and the card games, whose darts all belong in the log as they fell.
    """
    numbers = 0
    if not (game.AVERAGES or has_cards(game)):
        for target in game.targets() or ():
            numbers |= target.numbers
    return len(bin(numbers)) - 3 if not numbers & (numbers - 1) else 0


class Asker:
    """Collects the keys for one move, which may take a chain of asks, and passes it to `play`.

    With `sticky`, it starts in the ask's sticky choice if there is one: a marker who keyed the last
    turn as a total will probably do so again.
    """

    # These are class attributes because setting many attributes on each object is slow.
    digits = ""
    # The index of the highlighted choice.
    selected = 0
    # Whether a digit has brought a row on show. Until ENTER picks one, digits only highlight rows,
    # since they may be a roll or a score that was keyed at the wrong moment.
    awaits_enter = False
    # Whether a number that could be a single or a total is taken as a single.
    prefers_dart = False
    # In a sticky choice, this has the one extra choice that leaves it.
    _way_back: Sequence[Choice] = ()

    def __init__(self, game: Game, play: Callable[[Move], None], sticky: bool = False) -> None:
        self.game = game
        self.sticky = self.began_sticky = sticky
        # The keys that led here, and the numbers given so far in a chain of them.
        self.keys: list[str] = []
        self.picked: list[int] = []
        self._play = play
        self._asks = [game.ask()]
        for choice in self.ask.others if sticky else ():
            if choice.sticky:
                self.take(choice)

    @property
    def ask(self) -> Ask:
        return self._asks[-1]

    def is_fresh(self) -> bool:
        """Whether there is no earlier ask for BACK to return to."""
        return len(self._asks) == 1 + len(self._way_back)

    def offered(self) -> list[Choice]:
        """Return the choices of a `Choose`, or for any other ask those on the OTHER key."""
        ask = self.ask
        choices = list(ask.choices if isinstance(ask, Choose) else ask.others)
        if self._way_back and self.is_fresh():
            choices += self._way_back
        return choices

    def choices(self) -> list[tuple[str, Choice]]:
        """Return (key, choice) for each choice that is offered."""
        choices = self.offered()
        taken = [choice.key for choice in choices]
        free = [digit for digit in _KEYS if digit not in taken]
        return [(choice.key or (free.pop(0) if free else ""), choice) for choice in choices]

    def highlight_if_unseen(self, key: str, was_shown: Callable[[int], bool]) -> bool:
        """If this digit is that of a row which was not on show, highlight it and return True."""
        # Row 0 needs no check, since the bottom line names it.
        if isinstance(self.ask, Choose) and key in _KEYS:
            keys = [own_key for own_key, _ in self.choices()]
            if key in keys and (self.awaits_enter or not was_shown(keys.index(key))):
                while keys[self.selected] != key:
                    self.press(legend.DOWN[0])
                self.awaits_enter = True
                return True
        return False

    def press(self, key: str) -> bool:
        """Handle a key, and return False if it means nothing to the ask."""
        self.awaits_enter &= key in _KEYS
        typed = len(self.digits)
        try:
            taken = self._take_key(key)
        except RefusalError:
            self._remember([legend.RUB_OUT] * (typed - len(self.digits)))
            raise
        if taken:
            self._remember([key])
        return taken

    def drop_digits(self) -> None:
        self._remember([legend.RUB_OUT] * len(self.digits))
        self.digits = ""

    def _remember(self, keys: list[str]) -> None:
        """Add to `keys`. Digits that were discarded are remembered as rubbed out."""
        if len(self.keys) <= MOST_KEYS:
            self.keys += keys

    def _take_key(self, key: str) -> bool:
        ask = self.ask
        if key == legend.RUB_OUT and self.digits:
            self.digits = self.digits[:-1]
        elif key == legend.UNDO_BUTTON and self.digits:
            self.digits = ""
        elif key == legend.MISS_BUTTON and self.is_fresh() and not (self.selected or self.digits):
            return False  # Moving up from the top of a list opens the menu.
        elif key in legend.BACK and not self.is_fresh():
            self._asks.pop()
            del self.picked[-1:]
            self.digits, self.selected = "", 0
        elif isinstance(ask, Choose):
            return self._choose(key)
        elif key.isdigit():
            self._type(key)
        elif isinstance(ask, Number) and key in (legend.NEXT, legend.MISS_BUTTON):
            self._step_through(ask, key)
        elif self.digits:
            return self._end_digits(key)
        elif key == legend.OTHER and self.choices():
            others = [choice for _, choice in self.choices()]
            self.take(others[0] if len(others) == 1 else Choice("", Choose("choose", others)))
        elif key in legend.CHOOSE and not isinstance(ask, Darts):
            self.enter_alone()
        else:
            return False
        return True

    def enter_alone(self) -> None:
        """Handle ENTER with no digits before it."""
        ask = self.ask
        if ask.done:
            self.take(ask.done)
        elif isinstance(ask, Darts) and ask.total:
            self.follow(ask.total(0))
        elif isinstance(ask, Dice) and not ask.fewest:
            self.follow(ask.then(()))
        elif ask.why_not_done:
            raise RefusalError(ask.why_not_done)
        else:
            raise RefusalError("key " + ask.prompt if isinstance(ask, Dice) else "key a number")

    def take(self, choice: Choice) -> None:
        if choice in self._way_back or choice.sticky:
            self.sticky = choice.sticky
            del self._asks[1:]
            self._way_back = [Choice("key " + self.ask.prompt, (), key="0")] if self.sticky else []
            self.digits, self.selected = "", 0
            if not self.sticky:
                return
        self.follow(choice.step())

    def follow(self, step: Step) -> None:
        """Go on to a further ask, or play the move."""
        if isinstance(step, Ask):
            self._asks.append(step)
            self.digits, self.selected = "", 0
        else:
            self._play(step)

    def _choose(self, key: str) -> bool:
        choices = self.choices()
        for index, (own_key, choice) in enumerate(choices):
            if key == own_key or (key in legend.CHOOSE and index == self.selected):
                self.take(choice)
                return True
        if key in legend.UP or key in legend.DOWN:
            self.selected = legend.moved(self.selected, key, len(choices))
            return True
        if key.isdigit():
            raise RefusalError("%s is not on the list" % key)
        return False

    def _type(self, digit: str) -> None:
        ask = self.ask
        if not isinstance(ask, Dice):
            self.digits = (self.digits + digit)[:_MAX_DIGITS]
        elif not "1" <= digit <= "6":
            raise RefusalError("a die shows 1 to 6")
        else:
            self.digits += digit
            if len(self.digits) == ask.count:
                self._end_digits(legend.ENTER)

    def _step_through(self, ask: Number, key: str) -> None:
        if self.digits:
            self.selected = legend.moved(self.selected, key, len(ask.values))
        else:
            self.selected = 0 if key in legend.DOWN else len(ask.values) - 1
        self.digits = str(ask.values[self.selected])

    def _end_digits(self, key: str) -> bool:
        """Handle a key that may end the digits. They are cleared only after the move is played."""
        ask = self.ask
        if isinstance(ask, Darts):
            if key not in legend.BEDS and key not in (legend.ENTER, legend.REMAINDER_KEY):
                return False
        elif key not in legend.CHOOSE:
            return False
        if isinstance(ask, Dice) and len(self.digits) < ask.fewest:
            raise RefusalError("key " + ask.prompt)
        try:
            self.follow(self._read_digits(ask, key))
        finally:
            self.digits = ""
        return True

    def _read_digits(self, ask: Ask, key: str) -> Step:
        if isinstance(ask, Dice):
            return ask.then(tuple(int(digit) for digit in self.digits))
        number = int(self.digits)
        if isinstance(ask, Number):
            step = ask.then(number)
            # A complete move is checked by the rules, which give a better reason for refusing it.
            if isinstance(step, Ask):
                if number not in ask.values:
                    why = "picked already" if number in self.picked else "not on offer"
                    raise RefusalError("%d is %s" % (number, why))
                self.picked.append(number)
            return step
        assert isinstance(ask, Darts)
        if key == legend.REMAINDER_KEY and ask.left:
            return ask.left(number)
        dart = self._read_dart(number, key)
        if key == legend.ENTER and ask.total and (dart is None or not self.prefers_dart):
            return ask.total(number)
        if dart is None:
            raise RefusalError("there is no %s %d" % (_BED_NAMES.get(key, "single"), number))
        return dart

    def _read_dart(self, number: int, key: str) -> int | None:
        ring = legend.BEDS.get(key, SINGLE)
        if key == legend.REMAINDER_KEY:
            if not has_two_singles(self.game):
                raise RefusalError("end a dart with A, B or C")
            ring = OUTER
        elif key == "A" and has_two_singles(self.game) and number <= 20:
            ring = INNER
        if number == 0:
            return MISS
        return INNER_BULL if (number, ring) == (2 * BULL, SINGLE) else dart_at(ring, number)
