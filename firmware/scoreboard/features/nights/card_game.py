"""One game on a league's card."""

LARGEST_SIDE = 8


class CardGame:
    """`size` is the number of people on a side, or 0 for any number.

    `starter` is `home`, `away` or the text of a starter tag.
    """

    def __init__(self, label: str, size: int, game: str, starter: str, points: int) -> None:
        self.label = label
        self.size = size
        self.game = game
        self.starter = starter
        self.points = points

    def as_stored(self) -> tuple[str, int, str, str, int]:
        return self.label, self.size, self.game, self.starter, self.points
