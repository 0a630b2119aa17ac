"""What each key and button means."""

from scoreboard.rules.darts import DOUBLE, SINGLE, TREBLE

# Buttons. START is also HOLD.
START, NEXT, UNDO_BUTTON, MISS_BUTTON = "start", "next", "undo", "miss"
BUTTONS = (START, NEXT, UNDO_BUTTON, MISS_BUTTON)

ENTER = "#"
# Rubs out a digit; with none typed, it is UNDO in play and goes back in a menu.
RUB_OUT = "*"
# The letters on their own
PAGE, OTHER, HELP, MENU = "A", "B", "C", "D"
# The letters after a number. Where a game tells them apart, A is the inner single and D the outer.
BEDS = {"A": SINGLE, "B": DOUBLE, "C": TREBLE}
LEFT_KEY = "D"

# In a list, where the four buttons are enough
UP = ("A", MISS_BUTTON)
DOWN = ("B", NEXT)
CHOOSE = (ENTER, START)
BACK = (RUB_OUT, UNDO_BUTTON)
BUTTON_HINTS = ["START picks", "NEXT goes down", "UNDO goes back"]


def moved(place: int, key: str, count: int) -> int:
    """The place in a list after a key that moves up or down it."""
    return (place + (1 if key in DOWN else -1)) % count
