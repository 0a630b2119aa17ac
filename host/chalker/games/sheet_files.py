"""Save a drawn sheet as PDF, as SVG, or as an HTML page that contains the SVG."""

import html
import io
from pathlib import Path

from reportlab.graphics import renderPDF, renderSVG
from reportlab.graphics.shapes import Drawing
from reportlab.pdfgen.canvas import Canvas

from chalker.files import write_atomically

# The page needs no margins, as the sheet has its own. It shrinks if the browser adds some anyway.
_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ margin: 0; }}
html, body {{ margin: 0; background: white; }}
body > svg {{ display: block; margin: auto; width: 210mm; max-width: 100%; height: auto; }}
@media print {{ body > svg {{ max-height: 99vh; }} }}
</style>
<body>
{svg}
</body>
</html>
"""


def save(sheet: Drawing, title: str, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        content = _pdf(sheet, title)
    elif suffix == ".svg":
        content = _svg(sheet, title).encode()
    else:
        content = _PAGE.format(title=html.escape(title), svg=_svg(sheet, title)).encode()
    write_atomically(path, content)


def _pdf(sheet: Drawing, title: str) -> bytes:
    content = io.BytesIO()
    canvas = Canvas(content, pagesize=(sheet.width, sheet.height), invariant=True)
    canvas.setTitle(title)
    canvas.setAuthor("Chalker")
    renderPDF.draw(sheet, canvas, 0, 0)
    canvas.save()
    return content.getvalue()


def _svg(sheet: Drawing, title: str) -> str:
    svg: str = renderSVG.drawToString(sheet)
    # ReportLab writes a placeholder title, and font names that only PDF viewers know.
    for written, wanted in (
        ("<title>...</title>", f"<title>{html.escape(title)}</title>"),
        ("<desc>...</desc>", ""),
        ("font-family: Helvetica-Bold;", "font-weight: bold; font-family: Helvetica;"),
        ("font-family: Helvetica;", "font-family: Helvetica, Arial, sans-serif;"),
    ):
        svg = svg.replace(written, wanted)
    return svg[svg.index("<svg") :]
