"""Just enough SVG for drawings whose sizes must be exact."""

from html import escape

INK = "#222"


def _format_value(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 2):g}"


class Svg:
    def __init__(self) -> None:
        self._elements: list[str] = []

    def add(self, tag: str, text: str = "", /, **attributes: str | float) -> None:
        formatted = "".join(
            f' {name.replace("_", "-")}="{_format_value(value)}"'
            for name, value in attributes.items()
        )
        end = f">{escape(text, quote=False)}</{tag}>" if text else "/>"
        self._elements.append(f"<{tag}{formatted}{end}")

    def rect(self, x: float, y: float, width: float, height: float, **style: str | float) -> None:
        self.add("rect", x=x, y=y, width=width, height=height, **style)

    def text(self, x: float, y: float, text: str, size: float, **style: str | float) -> None:
        """`y` is the middle of the capitals. Text is centred unless the style says otherwise."""
        self.add("text", text, x=x, y=y + 0.36 * size, font_size=size, **style)

    def document(self, box: tuple[float, float, float, float], scale: float, unit: str = "") -> str:
        x, y, width, height = box
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:g}{unit}" '
            f'height="{height * scale:g}{unit}" viewBox="{x:g} {y:g} {width:g} {height:g}" '
            f'font-family="Helvetica,Arial,sans-serif" text-anchor="middle" fill="{INK}">\n'
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="#fff"/>'
        )
        return "\n".join([head, *self._elements, "</svg>\n"])
