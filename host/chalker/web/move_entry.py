"""Enter a move from a phone.

A game says what input it wants as an `Ask`. An answer gives either a move or a further `Ask`. The
server keeps no state between answers: the phone sends the whole path of answers each time.
"""

from typing import TYPE_CHECKING, Any

from scoreboard.rules.asks import Ask, Choice, Choose, Darts, Dice, Number
from scoreboard.rules.darts import read_dart
from scoreboard.rules.game import Game
from scoreboard.rules.refusal import RefusalError
from scoreboard.ui.asker import has_cards

if TYPE_CHECKING:
    from scoreboard.rules.asks import Step


def describe(game: Game, ask: Ask) -> dict[str, Any]:
    """Return the ask as JSON, from which the phone draws its keys."""
    description: dict[str, Any] = {
        "kind": "choose",
        "prompt": ask.prompt,
        "choices": [{"label": _label(each), "value": each.value} for each in _choices(ask)],
    }
    if isinstance(ask, Darts):
        totals = [way for way in ("total", "left") if getattr(ask, way)]
        return description | {"kind": "darts", "totals": totals, "two_singles": has_cards(game)}
    if isinstance(ask, Dice):
        return description | {"kind": "dice", "fewest": ask.fewest, "count": ask.count}
    if isinstance(ask, Number):
        return description | {"kind": "number", "values": list(ask.values[:60])}
    return description


def follow(game: Game, path: list[dict[str, Any]]) -> "Step":
    """Apply the answers in order, and return the move or the next ask."""
    if game.winners is not None:
        raise RefusalError("the match is over")
    step: Step = game.ask()
    for answer in path:
        if not isinstance(step, Ask):
            raise RefusalError("that was not asked for")
        step = _apply_answer(step, answer["way"], answer["text"])
    return step


def _label(choice: Choice) -> str:
    """Return a choice's label, with its key if that is part of the meaning, as in `2 darts`."""
    return choice.label if choice.key in ("", "0", "#") else f"{choice.key} {choice.label}"


def _choices(ask: Ask) -> list[Choice]:
    own = ask.choices if isinstance(ask, Choose) else ask.others
    return [*([ask.done] if ask.done else []), *own]


def _apply_answer(ask: Ask, way: str, text: str) -> "Step":
    """Apply one answer. `way` is the kind of answer, such as `dart`, `total` or `choice`."""
    if isinstance(ask, Darts) and way == "dart" and (dart := read_dart(text)) is not None:
        return dart
    if isinstance(ask, Dice) and way == "dice":
        if text.strip("123456") or not ask.fewest <= len(text) <= ask.count:
            raise RefusalError("key " + ask.prompt)
        return ask.then(tuple(map(int, text)))
    if text.isascii() and text.isdecimal() and len(text) < 9:
        number = int(text)
        if way == "choice" and number < len(_choices(ask)):
            return _choices(ask)[number].step()
        if isinstance(ask, Darts) and way in ("total", "left") and getattr(ask, way):
            step: Step = getattr(ask, way)(number)
            return step
        if isinstance(ask, Number) and way == "number":
            step = ask.then(number)
            # If an invalid number gives a move, let the rules refuse it: they explain why.
            if number in ask.values or not isinstance(step, Ask):
                return step
    raise RefusalError("that is not on offer")
