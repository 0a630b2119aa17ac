"""The panel's colours, with a bit each for red, green and blue."""

RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = 1, 2, 3, 4, 5, 6, 7
