"""A match's state as people read it."""

import unicodedata

from chalker.logs.referee import State


def printable(text: str) -> str:
    """Users' text with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(
        repr(letter)[1:-1] if unicodedata.category(letter) == "Cc" else letter for letter in text
    )


def describe(heading: str, summary: State) -> str:
    lines = [heading]
    lines += [f"  {key}: {text}" for key, text in sorted(summary["tags"].items())]
    names = [printable(side) for side in summary["players"]]
    width = max(map(_columns, names))
    keys = [key for key in ("legs", "scores") if key in summary]
    lines.append("  " + " " * width + "".join(f"{_HEADINGS[key]:>7}" for key in keys))
    for seat, name in enumerate(names):
        figures = "".join(f"{summary[key][seat]:>7}" for key in keys)
        lines.append(f"  {name}{' ' * (width - _columns(name))}{figures}")
    lines.append(f"  {_verdict(summary)}")
    return "\n".join(map(printable, lines))


_HEADINGS = {"legs": "Legs", "scores": "Score"}


def _verdict(summary: State) -> str:
    winners = summary["winners"]
    if not summary["finished"]:
        return f"Unfinished: {summary['turn']} is due."
    if len(winners) > 1:
        return f"Drawn between {', '.join(winners[:-1])} and {winners[-1]}."
    return f"Won by {winners[0]}." if winners else "Abandoned."


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
    )
