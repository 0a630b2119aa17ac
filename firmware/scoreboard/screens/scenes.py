"""What there is to show, never where. A layout places a scene on its own display."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scoreboard.rules.game import Game

GOOD, BAD, PLAIN = "good", "bad", "plain"


class Score:
    """The match in play.

    `hand` is the cards or dice of `person` in `seat`, and `typed` the dice being keyed, with `_`
    for each still wanted. `darts` are those to show as thrown, and `hint` what to aim at with the
    `in_hand` to come; one that only sets up a finish `leaves` a score. `prompts` are (text, tone),
    where no text stands for the darts; two spaces are where a prompt may be split. One or two
    `choices`, each opening with its key, take their place. A `banner` is (text, tone) and covers
    the scores. `beat` counts up while nothing happens, so that a layout can take turns over
    `notes`, `prompts` and whatever does not fit.
    """

    # Defaults stand here, since giving an object many attributes is slow.
    hand: "Sequence[str]" = ()
    typed = ""
    notes: "Sequence[str]" = ()
    darts: "Sequence[int]" = ()
    in_hand = 0
    hint: tuple[int, ...] = ()
    leaves = 0
    holding = False
    prompts: "Sequence[tuple[str, str]]" = (("", PLAIN),)
    choices: "Sequence[str]" = ()
    selected = 0
    banner: tuple[str, str] | None = None

    def __init__(self, game: "Game", beat: int) -> None:
        self.game = game
        self.beat = beat
        self.seat = game.seat
        self.person = game.called(game.seat)


class Listing:
    """Rows of up to three cells each, one of which may be selected, and a line about the keys.

    `person` is whoever must choose, if it is not the marker, and `score` is theirs.
    """

    def __init__(
        self, title: str, rows: list[tuple[str, ...]], selected: int | None, footer: str
    ) -> None:
        self.title = title
        self.rows = rows
        self.selected = selected
        self.footer = footer
        self.person = ""
        self.score = ""


class Card:
    """Part of a score card: rows of a label and a cell for each of one or two sides."""

    def __init__(self, names: list[str], rows: list[tuple[str, ...]], footer: str) -> None:
        self.names = names
        self.rows = rows
        self.footer = footer


class Scroll:
    """Sentences that move on with each beat."""

    def __init__(self, text: str, beat: int, footer: str) -> None:
        self.text = text
        self.beat = beat
        self.footer = footer


class Notice:
    """A few words that fill the screen: why a key was refused, or what is wrong."""

    def __init__(self, text: str) -> None:
        self.text = text


if TYPE_CHECKING:
    Scene = Score | Listing | Card | Scroll | Notice
