"""What each key and button means."""

from scoreboard.rules.darts import DOUBLE, SINGLE, TREBLE

# Buttons. START is also HOLD.
START, NEXT, UNDO_BUTTON, MISS_BUTTON = "start", "next", "undo", "miss"
BUTTONS = (START, NEXT, UNDO_BUTTON, MISS_BUTTON)

ENTER = "#"
# Deletes a digit. With none typed, it is UNDO during play and goes back in a menu.
RUB_OUT = "*"
# The letters on their own
PAGE, OTHER, HELP, MENU = "A", "B", "C", "D"
# The letters after a number. Where a game tells them apart, A is the inner single and D the outer.
BEDS = {"A": SINGLE, "B": DOUBLE, "C": TREBLE}
# After a number it also gives what a turn has left, as in `40 D`.
REMAINDER_KEY = "D"

# Lists can be worked with either the keypad or the four buttons.
UP = ("A", MISS_BUTTON)
DOWN = ("B", NEXT)
CHOOSE = (ENTER, START)
BACK = (RUB_OUT, UNDO_BUTTON)
BUTTON_HINTS = ["START picks", "NEXT goes down", "UNDO goes back"]


def moved(index: int, key: str, count: int) -> int:
    """Return the selected index after an UP or DOWN key, wrapping round at either end."""
    return (index + (1 if key in DOWN else -1)) % count
