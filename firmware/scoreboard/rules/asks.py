"""How a game says what it wants next. Keys and screens work from these and name no game.

An answer leads to a move, or to a further ask: a bet, and then its number. All text is for a panel
16 characters wide.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scoreboard.rules.notation import Move


class Choice:
    """`then` is a move or an ask, or a function of no arguments that gives one when it is chosen.

    `value` is shown beside the label, such as what a box would score. Choices are numbered in
    order unless they have a `key`. Among an ask's `others`, a `quiet` one is named only in the
    help, and a `sticky` one is another way of keying, which stays chosen for later turns.
    """

    def __init__(
        self,
        label: str,
        then: "Step | Callable[[], Step]",
        value: str = "",
        key: str = "",
        quiet: bool = False,
        sticky: bool = False,
    ) -> None:
        self.label = label
        self.value = value
        self.key = key
        self.quiet = quiet
        self.sticky = sticky
        self._then = then

    def step(self) -> "Step":
        return self._then() if callable(self._then) else self._then


class Ask:
    """`done` is what ENTER or NEXT alone means, such as to stick. `others` are on one more key."""

    def __init__(self, prompt: str, done: Choice | None, others: "Sequence[Choice]") -> None:
        self.prompt = prompt
        self.done = done
        self.others = others


class Darts(Ask):
    """Darts, one by one; `in_hand` is how many can be thrown before they must be pulled.

    `total` takes a whole turn's points in their place, and `left` the score that it leaves.
    """

    def __init__(
        self,
        in_hand: int,
        done: Choice | None = None,
        others: "Sequence[Choice]" = (),
        total: "Callable[[int], Step] | None" = None,
        left: "Callable[[int], Step] | None" = None,
    ) -> None:
        super().__init__("", done, others)
        self.in_hand = in_hand
        self.total = total
        self.left = left


class Dice(Ask):
    """`count` dice, a key each, or any number from `fewest` up to it. They are a `roll` unless
    `then` makes something else of their faces."""

    def __init__(
        self,
        count: int,
        done: Choice | None = None,
        others: "Sequence[Choice]" = (),
        fewest: int | None = None,
        then: "Callable[[tuple[int, ...]], Step] | None" = None,
        prompt: str = "",
    ) -> None:
        self.count = count
        self.fewest = count if fewest is None else fewest
        self.then = then or (lambda faces: ("roll",) + faces)
        span = str(count) if self.fewest == count else "%d-%d" % (self.fewest, count)
        super().__init__(prompt or span + (" die" if count == 1 else " dice"), done, others)


class Number(Ask):
    """One of `values`, which are all legal. With buttons alone, they are stepped through."""

    def __init__(
        self,
        prompt: str,
        values: "Sequence[int]",
        then: "Callable[[int], Step]",
        done: Choice | None = None,
        others: "Sequence[Choice]" = (),
    ) -> None:
        super().__init__(prompt, done, others)
        self.values = values
        self.then = then


class Choose(Ask):
    """One of `choices`. One or two with no values and 12 letters in all are shown under the hand
    or scores; any more fill the screen, under the name of whoever is due and the prompt."""

    def __init__(self, prompt: str, choices: "Sequence[Choice]") -> None:
        super().__init__(prompt, None, ())
        self.choices = choices


if TYPE_CHECKING:
    Step = Move | Ask
