"""What each key and button means."""

from ..rules.darts import DOUBLE, SINGLE, TREBLE

# Buttons. START is also HOLD.
START, NEXT, UNDO_BUTTON, MISS_BUTTON = "start", "next", "undo", "miss"

ENTER = "#"
# Rubs out a digit; with none typed, it is UNDO in play and goes back in a menu.
RUB_OUT = "*"
# The letters on their own
PAGE, BUST_KEY, HELP, MENU = "A", "B", "C", "D"
# The letters after a number
BEDS = {"A": SINGLE, "B": DOUBLE, "C": TREBLE}
LEFT_KEY = "D"

# In a list, where the four buttons are enough
UP = ("A", MISS_BUTTON)
DOWN = ("B", NEXT)
CHOOSE = (ENTER, START)
BACK = (RUB_OUT, UNDO_BUTTON)

HELP_ROWS = (
    ("60 #", "scored"),
    ("40 D", "is left"),
    ("#", "no score"),
    ("*", "undo"),
    ("A", "chalkboard"),
    ("B", "bust"),
    ("D", "menu"),
    ("20 A", "single"),
    ("20 B", "double"),
    ("20 C", "treble"),
    ("25 A", "outer bull"),
    ("50 A", "bull"),
    ("0 A", "miss"),
)
