"""A game's sheet for the wall, drawn once for every kind of file. Lengths are in points."""

from reportlab.graphics.shapes import Drawing, Group, Line, Rect, String
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth

from chalker.errors import ChalkerError
from chalker.games.card_layout import CARDS
from chalker.games.choice import Choice
from chalker.games.decks import live_rings
from chalker.games.rule_book import page_of, plain, sides_of
from scoreboard.games.common.cards import is_red, read_layout, show_card
from scoreboard.rules.darts import DOUBLE, INNER, OUTER, TREBLE

# As narrow as A4 and as short as Letter, so that either takes it at full size.
WIDTH, HEIGHT = A4[0], LETTER[1]

_MARGIN = 13 * mm
_ROOM = WIDTH - 2 * _MARGIN
_PLAIN, _BOLD = "Helvetica", "Helvetica-Bold"
_RED, _GREY, _SHADE = (colors.HexColor(code) for code in ("#c00000", "#666666", "#ececec"))
_LEADING = 1.25
_LABELS_ACROSS = 5
_LABEL_HEIGHT = 19 * mm
_LABELS_HEIGHT = 20 // _LABELS_ACROSS * _LABEL_HEIGHT
_LARGEST, _SMALLEST_WITH_RULES, _SMALLEST = 18, 10, 6
_PLACES = (("inner", TREBLE, INNER), ("outer", DOUBLE, OUTER))
_RING_ONLY = {TREBLE: "treble only", DOUBLE: "double only"}


class _Pen:
    """Writes down the page. `y` is the foot of what is written so far."""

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
        for line in simpleSplit(text, font, size, _ROOM):
            self.y -= size * _LEADING
            self.put(line, _MARGIN, self.y + size / 4, size, font)
        self.y -= size / 2

    def table(self, rows: list[tuple[str, ...]], size: float) -> None:
        pad = size / 3
        widths = _column_widths(rows, size, 2 * pad)
        self.overflowed |= sum(widths) > _ROOM + 1
        for number, row in enumerate(rows):
            font = _PLAIN if number else _BOLD
            cells = [
                simpleSplit(cell, font, size, width - 2 * pad + 0.1)
                for cell, width in zip(row, widths, strict=True)
            ]
            height = max(map(len, cells)) * size * _LEADING + size / 5
            if number % 2:
                stripe = Rect(_MARGIN, self.y - height, _ROOM, height)
                stripe.fillColor, stripe.strokeColor = _SHADE, None
                self.shapes.add(stripe)
            x = _MARGIN + pad
            for lines, width in zip(cells, widths, strict=True):
                for down, line in enumerate(lines):
                    self.put(line, x, self.y - size * (1.05 + down * _LEADING), size, font)
                x += width
            self.y -= height
        self.y -= size / 2


def draw_sheet(choice: Choice) -> Drawing:
    """In the largest type that fits. The full rules are added where they would be legible."""
    sheet = Drawing(WIDTH, HEIGHT)
    floor = _MARGIN
    if choice.source:
        labels, floor = _labels(choice)
        sheet.add(labels)
    paragraphs = plain(page_of(choice.game).rules).splitlines()
    for rules, smallest in ((paragraphs, _SMALLEST_WITH_RULES), ([], _SMALLEST)):
        for quarters in range(4 * _LARGEST, 4 * smallest - 1, -1):
            pen = _write(choice, rules, quarters / 4)
            if pen.y >= floor and not pen.overflowed:
                sheet.add(pen.shapes)
                return sheet
    raise ChalkerError(f"the table of {choice.game.NAME} does not fit on one page")


def _write(choice: Choice, rules: list[str], size: float) -> _Pen:
    game, pen = choice.game, _Pen()
    pen.paragraph(game.TITLE, 2 * size + 4, _BOLD)
    pen.y += size
    options = f", with {', '.join(words)}" if (words := choice.spell(defaults=True)) else ""
    chips = " Chips are points." if game.COUNTS == "chips" else ""
    pen.paragraph(f"For {sides_of(game)} sides{options}.{chips}", min(size, 11))
    pen.paragraph(game.HELP, size + 1, _BOLD)
    if rows := game.table(choice.options):
        pen.table(rows, size)
    for paragraph in rules:
        pen.paragraph(paragraph, size - 1)
    return pen


def _column_widths(rows: list[tuple[str, ...]], size: float, padding: float) -> list[float]:
    """Spare room is shared. Where there is none, the widest columns wrap, between words."""
    whole, least = [], []
    for heading, *cells in zip(*rows, strict=True):
        texts = [(heading, _BOLD), *((cell, _PLAIN) for cell in cells)]
        words = [(word, font) for text, font in texts for word in text.split(" ")]
        whole.append(padding + max(stringWidth(text, font, size) for text, font in texts))
        least.append(padding + max(stringWidth(word, font, size) for word, font in words))
    if sum(whole) <= _ROOM:
        return [width * _ROOM / sum(whole) for width in whole]
    for cap in range(int(_ROOM), 0, -1):
        widths = [max(low, min(high, cap)) for low, high in zip(least, whole, strict=True)]
        if sum(widths) <= _ROOM:
            break
    return widths


def _labels(choice: Choice) -> tuple[Group, float]:
    """The labels with their caption, at the foot of the page, and where they reach up to."""
    live = live_rings(choice.game, choice.options)
    caption = (
        f"Card labels for the number ring, from {choice.source}. Cut along the dashes. "
        "Inner is the treble and the single inside it; outer is the double and the other single."
    )
    if not all(len(rings) == 4 for rings in live.values()):
        caption += " Under each card: which of its beds are live, unless a rule says otherwise."
    size = 8.5
    top = _MARGIN + _LABELS_HEIGHT
    reach = top + (len(simpleSplit(caption, _PLAIN, size, _ROOM)) * _LEADING + 0.5) * size
    pen = _Pen(reach)
    pen.paragraph(caption, size)

    width = _ROOM / _LABELS_ACROSS
    cuts = [(_MARGIN + width * n, _MARGIN, _MARGIN + width * n, top) for n in range(6)]
    cuts += [(_MARGIN, y, _MARGIN + _ROOM, y) for y in (top - _LABEL_HEIGHT * n for n in range(5))]
    for cut in cuts:
        pen.shapes.add(Line(*cut, strokeColor=_GREY, strokeWidth=0.5, strokeDashArray=[3, 3]))

    layout = read_layout(choice.options[CARDS])
    for place in range(20):
        down, across = divmod(place, _LABELS_ACROSS)
        x, y = _MARGIN + (across + 0.5) * width, top - down * _LABEL_HEIGHT
        pen.put(str(place + 1), x, y - 14, 12, _BOLD, centred=True)
        for outside, (name, ring, single) in enumerate(_PLACES):
            card = layout[2 * place + outside]
            rings = live[place + 1]
            note = name if single in rings else _RING_ONLY[ring] if ring in rings else "dead"
            colour = _GREY if note == "dead" else _RED if is_red(card) else colors.black
            middle = x + (outside - 0.5) * width / 2
            pen.put(show_card(card), middle, y - 37, 21, _BOLD, colour, centred=True)
            pen.put(note, middle, y - 48, 8, centred=True)
            if note == "dead":
                pen.shapes.add(Line(middle - 18, y - 38, middle + 18, y - 21, strokeColor=_GREY))
    return pen.shapes, reach + size / 2
