"""Renders the weekly sheet as a web page or as a PDF, from the templates in `page/`."""

import json
from pathlib import Path
from typing import Any

from chalker.league.sheet import Block, Sheet
from chalker.league.sheet_fit import font_points

_TEMPLATES = Path(__file__).with_name("page")


def to_html(sheet: Sheet) -> bytes:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("sheet.html").render(_values(sheet)).encode()


def to_pdf(sheet: Sheet) -> bytes:
    """Render the sheet as a PDF. Typst, unlike ReportLab, sets any script in installed fonts."""
    import typst

    # As data, users' text is never read as Typst's markup.
    inputs = {"sheet": json.dumps(_values(sheet))}
    return typst.compile(str(_TEMPLATES / "sheet.typ"), sys_inputs=inputs)


def _values(sheet: Sheet) -> dict[str, Any]:
    return {
        "title": sheet.title,
        "date": sheet.date,
        "points": font_points(sheet),
        "table": _block(sheet.table),
        "left": list(map(_block, sheet.left)),
        "right": list(map(_block, sheet.right)),
    }


def _block(block: Block) -> dict[str, Any]:
    return {
        "title": block.title,
        "columns": [column._asdict() for column in block.columns],
        "rows": [row._asdict() for row in block.rows],
    }
