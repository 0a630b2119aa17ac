"""What there is to show, never where. A layout places a scene on its own display."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.game import Game

GOOD, BAD, PLAIN = "good", "bad", "plain"


class Score:
    """The match in play.

    `darts` are those to show as thrown, and `hint` those to aim at next. A `prompt` takes their
    place. A `banner` is (text, GOOD or BAD) and covers the scores. `beat` counts up while nothing
    happens, so that a layout can take turns over what does not fit.
    """

    def __init__(self, game: "Game", beat: int) -> None:
        self.game = game
        self.beat = beat
        self.darts: list[int] = []
        self.hint: tuple[int, ...] = ()
        self.holding = False
        self.prompt = ""
        self.tone = PLAIN
        self.banner: tuple[str, str] | None = None


class Listing:
    """Rows of up to three cells each, one of which may be selected, and a line about the keys."""

    def __init__(
        self, title: str, rows: list[tuple[str, ...]], selected: int | None, footer: str
    ) -> None:
        self.title = title
        self.rows = rows
        self.selected = selected
        self.footer = footer


class Notice:
    """A few words that fill the screen: why a key was refused, or what is wrong."""

    def __init__(self, text: str) -> None:
        self.text = text


if TYPE_CHECKING:
    Scene = Score | Listing | Notice
