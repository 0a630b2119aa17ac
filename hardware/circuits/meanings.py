"""The text for each key and button on the printed legends."""

from scoreboard.rules.darts import DOUBLE, SINGLE, TREBLE
from scoreboard.ui import legend

_BEDS = {SINGLE: "single", DOUBLE: "double", TREBLE: "treble"}

ALONE = {
    legend.PAGE: "card",
    legend.OTHER: "bust, other",
    legend.HELP: "help",
    legend.MENU: "menu",
    legend.RUB_OUT: "undo",
    legend.ENTER: "OK",
}
AFTER_A_NUMBER = {key: _BEDS[bed] for key, bed in legend.BEDS.items()} | {
    legend.REMAINDER_KEY: "is left",
    legend.RUB_OUT: "rub out",
    legend.ENTER: "scored",
}
IN_A_LIST = {
    key: word
    for word, keys in (
        ("up", legend.UP),
        ("down", legend.DOWN),
        ("pick", legend.CHOOSE),
        ("back", legend.BACK),
    )
    for key in keys
}
BUTTONS = {
    legend.START: "play, or hold",
    legend.NEXT: "end the turn",
    legend.UNDO_BUTTON: "take back a move",
    legend.MISS_BUTTON: "a dart not seen",
}
EXAMPLES = {
    "60 #": "scored 60",
    "#": "no score",
    "40 D": "40 is left",
    "B #": "bust",
    "20 C": "treble 20",
    "25 A": "outer bull",
    "50 A": "inner bull",
    "0 A": "miss",
    "3 3 1 4 6": "a roll of dice",
    "D 1": "new game",
}
