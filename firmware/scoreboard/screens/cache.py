"""Most of one picture is in the next one too, so what was worked out for it is kept.

It pays most where text is made: MicroPython searches every name it knows for each new string.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")


def remembering(function: "Callable[[Key], Value]", most: int) -> "Callable[[Key], Value]":
    """The same function, which keeps up to `most` results and then starts afresh."""
    known: dict[Key, Value] = {}

    def recall(key: "Key") -> "Value":
        value = known.get(key)
        if value is None:
            if len(known) >= most:
                known.clear()
            value = known[key] = function(key)
        return value

    return recall
