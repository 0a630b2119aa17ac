"""Draw a game's one-page sheet for the wall. Lengths are in points."""

from reportlab.graphics.shapes import Drawing, Group, Line, Rect, String
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth

from chalker.errors import ChalkerError
from chalker.games.card_layout import CARDS
from chalker.games.chosen_game import ChosenGame
from chalker.games.decks import live_rings
from chalker.games.rule_book import page_of, sides_of, to_plain_text
from chalker.games.tables.reference import reference_table
from scoreboard.games.common.cards import is_red, read_layout, show_card
from scoreboard.rules.darts import DOUBLE, INNER, OUTER, TREBLE

# A4's width and Letter's height, so that it prints at full size on either paper.
WIDTH, HEIGHT = A4[0], LETTER[1]

_MARGIN = 13 * mm
_TEXT_WIDTH = WIDTH - 2 * _MARGIN
_PLAIN, _BOLD = "Helvetica", "Helvetica-Bold"
_RED, _GREY, _SHADE = (colors.HexColor(code) for code in ("#c00000", "#666666", "#ececec"))
_LEADING = 1.25
_LABELS_ACROSS = 5
_LABEL_HEIGHT = 19 * mm
_LABELS_HEIGHT = 20 // _LABELS_ACROSS * _LABEL_HEIGHT
_MAX_FONT_SIZE, _MIN_FONT_SIZE_WITH_RULES, _MIN_FONT_SIZE = 18, 10, 6
_SECTOR_HALVES = (("inner", TREBLE, INNER), ("outer", DOUBLE, OUTER))
_RING_ONLY = {TREBLE: "treble only", DOUBLE: "double only"}


class _Pen:
    """Lays out text from the top of the page down. `y` is the bottom of the text so far."""

    def __init__(self, y: float = HEIGHT - _MARGIN) -> None:
        self.shapes = Group()
        self.y = y
        self.overflowed = False

    def put(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        font: str = _PLAIN,
        colour: colors.Color = colors.black,
        centred: bool = False,
    ) -> None:
        string = String(x, y, text, fontName=font, fontSize=size, fillColor=colour)
        string.textAnchor = "middle" if centred else "start"
        self.shapes.add(string)

    def paragraph(self, text: str, size: float, font: str = _PLAIN) -> None:
        for line in simpleSplit(text, font, size, _TEXT_WIDTH):
            self.y -= size * _LEADING
            self.put(line, _MARGIN, self.y + size / 4, size, font)
        self.y -= size / 2

    def table(self, rows: list[tuple[str, ...]], size: float) -> None:
        pad = size / 3
        widths = _column_widths(rows, size, 2 * pad)
        self.overflowed |= sum(widths) > _TEXT_WIDTH + 1
        for number, row in enumerate(rows):
            font = _PLAIN if number else _BOLD
            cells = [
                simpleSplit(cell, font, size, width - 2 * pad + 0.1)
                for cell, width in zip(row, widths, strict=True)
            ]
            height = max(map(len, cells)) * size * _LEADING + size / 5
            if number % 2:
                stripe = Rect(_MARGIN, self.y - height, _TEXT_WIDTH, height)
                stripe.fillColor, stripe.strokeColor = _SHADE, None
                self.shapes.add(stripe)
            x = _MARGIN + pad
            for lines, width in zip(cells, widths, strict=True):
                for down, line in enumerate(lines):
                    self.put(line, x, self.y - size * (1.05 + down * _LEADING), size, font)
                x += width
            self.y -= height
        self.y -= size / 2


def draw_sheet(chosen: ChosenGame) -> Drawing:
    """Draw in the largest font that fits. Include the full rules only if they stay legible."""
    sheet = Drawing(WIDTH, HEIGHT)
    floor = _MARGIN
    if chosen.layout_source:
        labels, floor = _labels(chosen)
        sheet.add(labels)
    paragraphs = to_plain_text(page_of(chosen.game).rules).splitlines()
    for rules, smallest in ((paragraphs, _MIN_FONT_SIZE_WITH_RULES), ([], _MIN_FONT_SIZE)):
        for quarter_points in range(4 * _MAX_FONT_SIZE, 4 * smallest - 1, -1):
            pen = _lay_out_text(chosen, rules, quarter_points / 4)
            if pen.y >= floor and not pen.overflowed:
                sheet.add(pen.shapes)
                return sheet
    raise ChalkerError(f"the table of {chosen.game.NAME} does not fit on one page")


def _lay_out_text(chosen: ChosenGame, rules: list[str], size: float) -> _Pen:
    game, pen = chosen.game, _Pen()
    pen.paragraph(game.TITLE, 2 * size + 4, _BOLD)
    pen.y += size
    options = f", with {', '.join(words)}" if (words := chosen.option_words(defaults=True)) else ""
    chips = " Chips are points." if game.COUNTS == "chips" else ""
    pen.paragraph(f"For {sides_of(game)} sides{options}.{chips}", min(size, 11))
    pen.paragraph(game.HELP, size + 1, _BOLD)
    if rows := reference_table(game, chosen.options):
        pen.table(rows, size)
    for paragraph in rules:
        pen.paragraph(paragraph, size - 1)
    return pen


def _column_widths(rows: list[tuple[str, ...]], size: float, padding: float) -> list[float]:
    """Share out any spare width. If there is too little, narrow the widest columns first."""
    unwrapped, narrowest = [], []
    for heading, *cells in zip(*rows, strict=True):
        texts = [(heading, _BOLD), *((cell, _PLAIN) for cell in cells)]
        words = [(word, font) for text, font in texts for word in text.split(" ")]
        unwrapped.append(padding + max(stringWidth(text, font, size) for text, font in texts))
        narrowest.append(padding + max(stringWidth(word, font, size) for word, font in words))
    if sum(unwrapped) <= _TEXT_WIDTH:
        return [width * _TEXT_WIDTH / sum(unwrapped) for width in unwrapped]
    for cap in range(int(_TEXT_WIDTH), 0, -1):
        widths = [max(low, min(high, cap)) for low, high in zip(narrowest, unwrapped, strict=True)]
        if sum(widths) <= _TEXT_WIDTH:
            break
    return widths


def _labels(chosen: ChosenGame) -> tuple[Group, float]:
    """Draw the card labels and their caption at the foot of the page. Return them and their top."""
    live = live_rings(chosen.game, chosen.options)
    caption = (
        f"Card labels for the number ring, from {chosen.layout_source}. Cut along the dashes. "
        "Inner is the treble and the single inside it; outer is the double and the other single."
    )
    if not all(len(rings) == 4 for rings in live.values()):
        caption += " Under each card: which of its beds are live, unless a rule says otherwise."
    size = 8.5
    top = _MARGIN + _LABELS_HEIGHT
    caption_top = (
        top + (len(simpleSplit(caption, _PLAIN, size, _TEXT_WIDTH)) * _LEADING + 0.5) * size
    )
    pen = _Pen(caption_top)
    pen.paragraph(caption, size)

    width = _TEXT_WIDTH / _LABELS_ACROSS
    cuts = [(_MARGIN + width * n, _MARGIN, _MARGIN + width * n, top) for n in range(6)]
    cuts += [
        (_MARGIN, y, _MARGIN + _TEXT_WIDTH, y) for y in (top - _LABEL_HEIGHT * n for n in range(5))
    ]
    for cut in cuts:
        pen.shapes.add(Line(*cut, strokeColor=_GREY, strokeWidth=0.5, strokeDashArray=[3, 3]))

    layout = read_layout(chosen.options[CARDS])
    for index in range(20):
        down, across = divmod(index, _LABELS_ACROSS)
        x, y = _MARGIN + (across + 0.5) * width, top - down * _LABEL_HEIGHT
        pen.put(str(index + 1), x, y - 14, 12, _BOLD, centred=True)
        for outside, (name, ring, single) in enumerate(_SECTOR_HALVES):
            card = layout[2 * index + outside]
            rings = live[index + 1]
            is_dead = single not in rings and ring not in rings
            note = "dead" if is_dead else name if single in rings else _RING_ONLY[ring]
            colour = _GREY if is_dead else _RED if is_red(card) else colors.black
            middle = x + (outside - 0.5) * width / 2
            pen.put(show_card(card), middle, y - 37, 21, _BOLD, colour, centred=True)
            pen.put(note, middle, y - 48, 8, centred=True)
            if is_dead:
                pen.shapes.add(Line(middle - 18, y - 38, middle + 18, y - 21, strokeColor=_GREY))
    return pen.shapes, caption_top + size / 2
