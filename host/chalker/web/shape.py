"""Hold data from outside to a shape: a type, a list of one shape, or a dict of shapes."""

from typing import Any

from chalker.web.view import View

_LONGEST_TEXT = 250
# A round robin of 16 has 120 games.
_LONGEST_LIST = 128


class Maybe(dict[str, Any]):
    """A dict of shapes, or None."""


_SIDE = dict.fromkeys(("name", "spelt", "person", "score", "last"), str) | {
    "tally": [{"unit": str, "count": int}],
    **dict.fromkeys(("due", "out", "won"), bool),
}
_TURN = Maybe(
    dict.fromkeys(("darts", "hint", "before", "hand", "notes"), (str,)),
    person=str,
    prompt=str,
    in_hand=int,
)
_MATCH = Maybe(
    title=str,
    options=[str],
    counts=str,
    sides=[_SIDE],
    verdict=str,
    turn=_TURN,
    marks=[{"target": str, "marks": [int], "live": bool}],
    sheet=[[str]],
    flashes=[{"words": str, "person": str, "hand": [str], "tone": str}],
)
_NIGHT = Maybe(
    title=str,
    headline=str,
    tables=[{"title": str, "columns": [str], "rows": [[str]]}],
)


def shaped(value: Any, shape: Any) -> Any:
    """A copy with no other keys. Raises ValueError."""
    if value is None and isinstance(shape, Maybe):
        return None
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: shaped(value.get(key), part) for key, part in shape.items()}
    if isinstance(shape, list | tuple) and isinstance(value, list):
        return [shaped(item, shape[0]) for item in value[:_LONGEST_LIST]]
    if type(value) is not shape:
        raise ValueError("the data has the wrong shape")
    return value[:_LONGEST_TEXT] if shape is str else value


def from_broker(board: str, view: Any) -> View:
    """One that cannot be read is shown as a board that is out of touch; a night, as none."""
    try:
        checked: View = shaped(view, {"online": bool, "match": _MATCH})
    except ValueError:
        checked = {"online": False, "match": None}
    try:
        checked |= shaped(view, {"night": _NIGHT})
    except ValueError:
        checked["night"] = None
    return checked | {"board": board[:_LONGEST_TEXT]}
