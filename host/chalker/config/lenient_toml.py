"""Parse TOML leniently: accept missing or curly quotes, `:` for `=`, and a title line."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

from chalker.config.toml_repair import (
    COMMENT_MARKS,
    TO_ASCII_PUNCTUATION,
    error_index,
    explain_error,
    is_first_text,
    quote_value,
)
from chalker.config.values import MAX_VALUE_LENGTH
from chalker.errors import ChalkerError
from chalker.logs.lines import plain
from chalker.parsing.games import fold_name
from scoreboard.features.config.schema import SETTINGS

_MAX_LINES = 2000
_MAX_CHARACTERS = 100_000
_MAX_REPAIRS = 200
_EXAMPLE = 'volume = 50, build = "wall" or roster = ["Ann", "Bob"]'
_ASSIGNMENT = re.compile(r"([A-Za-z][\w .-]*+)\s*[=:]\s*(.*?)(?:(?<![\s;])[\s;]+)?(?:\s#.*)?")


def read_toml(name: str, text: Iterable[str]) -> tuple[dict[str, Any], list[str]]:
    """Return the file's tables and its lines.

    Each time tomllib rejects a line, that line is repaired and the file is parsed again. So valid
    TOML is never changed.
    """
    lines: list[str] = []
    size = 0
    for line in text:
        lines.append(plain(line).rstrip("\r\n\x1a"))
        size += len(line)
        if len(lines) > _MAX_LINES or size > _MAX_CHARACTERS:
            raise ChalkerError(
                f"{name} is too long to be a file of settings, which has at most "
                f"{_MAX_LINES:,} lines and {_MAX_CHARACTERS:,} characters"
            )
        if len(lines[-1]) > MAX_VALUE_LENGTH:
            raise ChalkerError(
                f"{name}:{len(lines)}: the line is over {MAX_VALUE_LENGTH:,} characters"
            )
    original_lines = list(lines)
    for _ in range(_MAX_REPAIRS):
        try:
            return tomllib.loads("\n".join(lines) + "\n"), lines
        except RecursionError as error:
            raise ChalkerError(f"{name} has brackets nested too deeply") from error
        except ValueError as error:
            index = error_index(error, lines)
            repaired = _repair_line(lines, index)
            if repaired == lines[index]:
                reason = explain_error(error, original_lines[index], _EXAMPLE)
                raise ChalkerError(f"{name}:{index + 1}: {reason}") from error
            lines[index] = repaired
    raise ChalkerError(f"{name} is not a file of settings: 'chalker config export' writes one")


def _repair_line(lines: list[str], index: int) -> str:
    """Return the line with one common mistake corrected, or unchanged if it has none."""
    line = lines[index].strip()
    if line.startswith(COMMENT_MARKS):
        return "#" + line
    if (straight := line.translate(TO_ASCII_PUNCTUATION)) != line:
        return straight
    if found := _ASSIGNMENT.fullmatch(line):
        return f"{found[1].strip().replace(' ', '-')} = {quote_value(found[2])}"
    if header := re.fullmatch(r"\[\s*+([\w .-]++)\s*\]", line):
        return f"[{header[1].strip().replace(' ', '-')}]"
    first_word = fold_name(line.partition(" ")[0])
    starts_like_a_setting = any(
        fold_name(setting.name).startswith(first_word) for setting in SETTINGS
    )
    if is_first_text(lines, index) and "=" not in line and not starts_like_a_setting:
        return "# " + line
    return lines[index]
