"""A game's page of the rule book, read from its docstring and declarations."""

import inspect
import re
import textwrap
from dataclasses import dataclass
from importlib import resources

from markdown_it import MarkdownIt

from chalker.games.card_layout import CARDS
from scoreboard.rules.game import Game
from scoreboard.rules.options import Option

_HEADING = re.compile(r"^(Options|House decisions|Sample):$", re.MULTILINE)
_OPTION = re.compile(r"`([^`]+)`: (.*)")


@dataclass(frozen=True)
class Page:
    """The sections of a game's docstring, in Markdown."""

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


def to_plain_text(markdown: str) -> str:
    """Convert Markdown to plain text, with one line for each paragraph or list item.

    Code spans are put in quotes, so that moves and options stand out from the prose.
    """
    templates = {"softbreak": " ", "code_inline": "'{}'"}
    return "\n".join(
        ("• " if block.level > 1 else "")
        + "".join(templates.get(part.type, "{}").format(part.content) for part in block.children)
        for block in MarkdownIt().parse(markdown)
        if block.children
    )


def preamble() -> str:
    """Return the rules that games share, as Markdown with a `{layout}` placeholder."""
    return resources.files("chalker.games").joinpath("preamble.md").read_text("utf-8")


def shared_rules(game: type[Game]) -> dict[str, str]:
    """The sections of the preamble that link to the game, by heading."""
    _, *parts = re.split(r"^## (.*)$", preamble(), flags=re.MULTILINE)
    return {
        heading: text.strip()
        for heading, text in zip(parts[::2], parts[1::2], strict=True)
        if f"](#{game.NAME})" in text
    }


def summary_of(game: type[Game]) -> str:
    """Return the summary from the game's module docstring, which starts `Title: summary.`"""
    line = (inspect.getdoc(inspect.getmodule(game)) or game.HELP).splitlines()[0]
    return _capitalize(line.partition(": ")[2] or line)


def sides_of(game: type[Game]) -> str:
    fewest, most = game.SIDES
    return str(most) if fewest == most else f"{fewest} to {most}"


def option_rows(game: type[Game]) -> list[tuple[str, ...]]:
    """Return a row of headings, and a row for each option. The cells are Markdown."""
    meanings = page_of(game).options
    rows: list[tuple[str, ...]] = [
        (f"`{option.name}`", _values(option), _default(option), _capitalize(meanings[option.name]))
        for option in game.OPTIONS
    ]
    return [("Option", "Values", "Default", "Meaning"), *rows] if rows else []


def _values(option: Option) -> str:
    if option.normalize:
        return "a layout" if option.name == CARDS else "as described"
    values = ["{} to {}".format(*option.span)] if option.span else []
    values += [f"`{word}`" for word in option.words]
    return ", ".join(values) + ("; one value, or one for each side" if option.by_side else "")


def _default(option: Option) -> str:
    if option.name == CARDS:
        return "the board's"
    if option.default is None:
        return "not set"
    return f"`{option.default}`" if isinstance(option.default, str) else str(option.default)


def _capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]


def _bullets(text: str) -> list[str]:
    return [" ".join(item.split()) for item in re.split(r"^- ", text, flags=re.MULTILINE)[1:]]
