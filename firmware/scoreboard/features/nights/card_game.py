"""One game on a league's card."""

from collections import namedtuple

LARGEST_SIDE = 8

# `size` is the number of people on a side, or 0 for any number.
# `starter` is `home`, `away` or the text of a starter tag.
CardGame = namedtuple("CardGame", ("label", "size", "game", "starter", "points"))
