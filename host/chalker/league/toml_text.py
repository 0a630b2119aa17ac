"""A league file as TOML: repairs the slips that a settings file may have, and finds keys' lines."""

import json
import re
import tomllib
from collections.abc import Iterable
from typing import Any, TypeAlias

from chalker.config.toml_repair import (
    COMMENT_MARKS,
    TO_ASCII_PUNCTUATION,
    error_index,
    explain_error,
    is_first_text,
    quote_value,
)
from chalker.errors import ChalkerError
from chalker.logs.lines import plain
from chalker.parsing.games import fold_name

# Such as ("fixtures", 3, "date").
KeyPath: TypeAlias = tuple[str | int, ...]

_MAX_CHARACTERS = 2_000_000
_MAX_LINE_LENGTH = 4000
_MAX_REPAIRS = 5000
_EXAMPLE = 'home = "Crown" or Crown = ["Ann", "Bob"], and check the line above'
_IF_REPEATED = ", or put back the missing heading, such as [[fixtures]]"
_LISTS = ("fixtures", "rulings", "transfers")
_HEADER = re.compile(r"""\s*(\[\[?)\s*+([\w .-]++)\]\]?\s*(#.*)?""")
_KEY = r"""\s*+("[^"]*"|'[^']*'|[^\s=:#"\[\]{][^=:#"\[\]{]*+)\s*"""
_ASSIGNMENT = re.compile(_KEY + r"[=:]\s*+(.*?)[\s;]*?(\s#.*)?")


class TomlText:
    """The repaired lines and their tables. `name` is the file's name, for messages."""

    def __init__(self, name: str, text: Iterable[str]) -> None:
        self.name = name
        self.lines = _read_lines(name, text)
        self.tables = self._parse()
        self._key_lines = _find_keys(self.lines)

    def line_of(self, *path: str | int, holding: str = "") -> int:
        """Return the line of a key, or of the item of its list that holds some text."""
        key = tuple(fold_name(part) if isinstance(part, str) else part for part in path)
        while key and key not in self._key_lines:
            key = key[:-1]
        first = self._key_lines.get(key, 1)
        end = min((n for n in self._key_lines.values() if n > first), default=0) if holding else 0
        later = range(first, end or len(self.lines) + 1) if holding else ()
        return next((n for n in later if holding in self.lines[n - 1]), first)

    def _parse(self) -> dict[str, Any]:
        """Repair each line that tomllib rejects, so that valid TOML is never changed."""
        lines, typed, start = self.lines, list(self.lines), 0
        for _ in range(_MAX_REPAIRS):
            try:
                tables = tomllib.loads("\n".join(lines[start:]) + "\n")
            except RecursionError as error:
                raise ChalkerError(f"{self.name} has brackets nested too deeply") from error
            except ValueError as error:
                index = error_index(error, lines, start)
                repaired = _repair_line(lines, index)
                if repaired == lines[index]:
                    reason = explain_error(error, typed[index], _EXAMPLE, _IF_REPEATED)
                    raise ChalkerError(f"{self.name}:{index + 1}: {reason}") from error
                lines[index] = repaired
                # Go on from this table's header: starting afresh each time would take too long.
                start = next((n for n in range(index, 0, -1) if _HEADER.fullmatch(lines[n])), 0)
            else:
                if not start:
                    return tables
                start = 0
        raise ChalkerError(f"{self.name} is not a league file: 'chalker league new' writes one")


def _read_lines(name: str, text: Iterable[str]) -> list[str]:
    lines, size = [], 0
    for number, line in enumerate(text, 1):
        size += len(line)
        if size > _MAX_CHARACTERS:
            raise ChalkerError(f"{name} is over {_MAX_CHARACTERS:,} characters: it is no league")
        if len(line) > _MAX_LINE_LENGTH:
            raise ChalkerError(f"{name}:{number}: the line is over {_MAX_LINE_LENGTH:,} characters")
        line = (line if line.isascii() else plain(line)).rstrip("\r\n\x1a")
        header = _HEADER.fullmatch(line)
        if header and fold_name(header[2]) in _LISTS:
            line = f"[[{fold_name(header[2])}]] {header[3] or ''}".rstrip()
        lines.append(line)
    return lines


def _repair_line(lines: list[str], index: int) -> str:
    """Return the line with one common mistake corrected, or unchanged if it has none."""
    line = lines[index].strip()
    if line.startswith((*COMMENT_MARKS, "```")):
        return "#" + line
    if (straight := line.translate(TO_ASCII_PUNCTUATION).replace("\u2212", "-")) != line:
        return straight
    if found := _ASSIGNMENT.fullmatch(line):
        key, value = found[1].strip(), found[2]
        if not re.fullmatch(r"""[A-Za-z0-9_-]+|["'].*""", key):
            key = json.dumps(key, ensure_ascii=False)
        if not _is_value(value):
            value = quote_value(value)
        return f"{key} = {value}{found[3] or ''}"
    is_first = is_first_text(lines, index)
    starts_with_key = fold_name(line.partition(" ")[0]) in ("name", "card", "walkover")
    if is_first and not (starts_with_key or "=" in line or line.startswith(("[", "#"))):
        return "# " + line
    return lines[index]


def _is_value(text: str) -> bool:
    try:
        tomllib.loads("value = " + text)
    except ValueError:
        return False
    return True


def _find_keys(lines: list[str]) -> dict[KeyPath, int]:
    """Map each header and key, with its names folded, to its line. tomllib gives no lines."""
    found: dict[KeyPath, int] = {}
    table: KeyPath = ()
    counts: dict[KeyPath, int] = {}
    key_pattern = re.compile(_KEY + "=")
    for number, line in enumerate(lines, 1):
        if header := _HEADER.fullmatch(line):
            table = tuple(map(fold_name, header[2].split(".")))
            found.setdefault(table, number)
            if header[1] == "[[":
                counts[table] = counts.get(table, -1) + 1
                table = (*table, counts[table])
                found[table] = number
        elif key := key_pattern.match(line):
            found[(*table, fold_name(key[1]))] = number
    return found
