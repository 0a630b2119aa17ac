"""A game's page of the rule book, read from its docstring."""

import inspect
import re
import textwrap
from dataclasses import dataclass

from scoreboard.rules.game import Game

_HEADING = re.compile(r"^(Options|House decisions|Sample):$", re.MULTILINE)
_OPTION = re.compile(r"`([^`]+)`: (.*)")


@dataclass(frozen=True)
class Page:
    """The text is Markdown."""

    rules: str
    options: dict[str, str]
    decisions: list[str]
    sample: str


def page_of(game: type[Game]) -> Page:
    rules, *rest = _HEADING.split(inspect.getdoc(game) or "")
    parts = dict(zip(rest[::2], rest[1::2], strict=True))
    explained = filter(None, map(_OPTION.match, _bullets(parts.get("Options", ""))))
    return Page(
        rules=rules.strip(),
        options={option[1]: option[2] for option in explained},
        decisions=_bullets(parts.get("House decisions", "")),
        sample=textwrap.dedent(parts.get("Sample", "")).strip(),
    )


def _bullets(text: str) -> list[str]:
    return [" ".join(item.split()) for item in re.split(r"^- ", text, flags=re.MULTILINE)[1:]]
