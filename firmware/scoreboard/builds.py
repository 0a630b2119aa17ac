"""How each build is wired. Pins are stated here and nowhere else."""

NONE = "none"
WALL = "wall"
KEYPAD_BUILD = "keypad"

# A build is a display and an input. Any pair can be named as `hub75+keys`.
HUB75, MAX7219 = "hub75", "max7219"
SCANNER, KEYS = "scanner", "keys"
_NAMED = {NONE: (NONE, NONE), WALL: (HUB75, SCANNER), KEYPAD_BUILD: (MAX7219, KEYS)}
NAMES = (NONE, WALL, KEYPAD_BUILD, HUB75 + "+" + KEYS, MAX7219 + "+" + SCANNER)

# A display has GPIO 0 to 13, and an input those above, so that any two go together.
# The HUB75 panel and the scanner. PIO needs each group on consecutive pins, in this order.
PANEL_COLOUR_PINS = (0, 1, 2, 3, 4, 5)  # R1 G1 B1 R2 G2 B2
PANEL_ROW_PINS = (6, 7, 8, 9, 10)  # A to E; a 64x32 panel leaves E low
PANEL_CLOCK_PIN = 11
PANEL_LATCH_PIN = 12
PANEL_BLANK_PIN = 13  # OE, which lights the row while low
SCAN_CLOCK_PIN = 14
SCAN_LATCH_PIN = 15
SCAN_OUT_PIN = 16
SCAN_IN_PIN = 17

# The MAX7219 strips, on SPI 0: CLK, DIN, an input that SPI takes and nothing is wired to, and CS.
STRIP_PINS = (2, 3, 4, 5)
# The keypad wired straight: rows from the top, then columns from the left. PIO needs the rows
# consecutive, and the columns rising with the last two consecutive. Only seven GPIOs are spare
# beside a HUB75 panel, so the first column borrows E, which goes nowhere.
KEYS_PINS = (14, 15, 16, 17, 10, 22, 27, 28)

# The wall build's matrix: 16 driven lines by 16 sensed. The dartboard has the first sense lines.
DRIVEN_LINES = 16
DARTBOARD_SENSE_LINES = 11
# Button n joins driven line n to this sense line.
BUTTON_SENSE_LINE = 11
BUTTONS = ("start", "next", "undo", "miss")
# Keypad row n is driven line n, and its columns are the sense lines from this one up.
KEYPAD_SENSE_LINE = 12
KEYPAD = ("123A", "456B", "789C", "*0#D")


def parts_of(build: str) -> tuple[str, str]:
    """(display, input)"""
    if build in _NAMED:
        return _NAMED[build]
    display, source = build.split("+")
    return display, source


def key_contacts() -> dict[tuple[int, int], str]:
    """The button or key at each (driven line, sense line)."""
    keys = {(line, BUTTON_SENSE_LINE): name for line, name in enumerate(BUTTONS)}
    for line, row in enumerate(KEYPAD):
        for column, name in enumerate(row):
            keys[line, KEYPAD_SENSE_LINE + column] = name
    return keys
