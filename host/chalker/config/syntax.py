"""Read TOML as people type it: quotes left out or curled, a colon for `=`, a title on top."""

import json
import re
import tomllib
from collections.abc import Iterable
from typing import Any

from chalker.config.values import LONGEST_VALUE
from chalker.errors import ChalkerError
from chalker.logs.lines import plain
from chalker.spelling.games import squash
from scoreboard.features.config.schema import SETTINGS
from scoreboard.rules.refusal import quote

_MOST_LINES = 2000
_MOST_CHARACTERS = 100_000
_MOST_REPAIRS = 200
_STRAIGHT = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u2013", '"""\'\'-')
_ASSIGNMENT = re.compile(r"([A-Za-z][\w .-]*+)\s*[=:]\s*(.*?)(?:(?<![\s;])[\s;]+)?(?:\s#.*)?")
_PLACE = re.compile(r" \(at (?:line ([0-9]+), column [0-9]+|end of document)\)$")


def read_toml(name: str, text: Iterable[str]) -> tuple[dict[str, Any], list[str]]:
    """The file's tables, and its lines. Only a line that TOML refuses is ever rewritten."""
    lines: list[str] = []
    size = 0
    for line in text:
        lines.append(plain(line).rstrip("\r\n\x1a"))
        size += len(line)
        if len(lines) > _MOST_LINES or size > _MOST_CHARACTERS:
            raise ChalkerError(
                f"{name} is too long to be a file of settings, which has at most "
                f"{_MOST_LINES:,} lines and {_MOST_CHARACTERS:,} characters"
            )
        if len(lines[-1]) > LONGEST_VALUE:
            raise ChalkerError(
                f"{name}:{len(lines)}: the line is over {LONGEST_VALUE:,} characters"
            )
    typed = list(lines)
    for _ in range(_MOST_REPAIRS):
        try:
            return tomllib.loads("\n".join(lines) + "\n"), lines
        except RecursionError as error:
            raise ChalkerError(f"{name} has brackets nested too deeply") from error
        except ValueError as error:
            place = _PLACE.search(str(error))
            at = min(int(place[1]), len(lines)) - 1 if place and place[1] else len(lines) - 1
            repaired = _repaired(lines, at)
            if repaired == lines[at]:
                raise ChalkerError(f"{name}:{at + 1}: {_why(str(error), typed[at])}") from error
            lines[at] = repaired
    raise ChalkerError(f"{name} is not a file of settings: 'chalker config export' writes one")


def _repaired(lines: list[str], at: int) -> str:
    line = lines[at].strip()
    if line.startswith((";", "//")):
        return "#" + line
    if (straight := line.translate(_STRAIGHT)) != line:
        return straight
    if found := _ASSIGNMENT.fullmatch(line):
        return f"{found[1].strip().replace(' ', '-')} = {_value(found[2])}"
    if header := re.fullmatch(r"\[\s*+([\w .-]++)\s*\]", line):
        return f"[{header[1].strip().replace(' ', '-')}]"
    is_first = all(not earlier.strip() or earlier.startswith("#") for earlier in lines[:at])
    first_word = squash(line.partition(" ")[0])
    lacks_its_sign = any(squash(setting.name).startswith(first_word) for setting in SETTINGS)
    if is_first and "=" not in line and not lacks_its_sign:
        return "# " + line
    return lines[at]


def _value(text: str) -> str:
    if not text or text.startswith(('"', "'", "{")) or re.match(r"\[\s*(?:$|[\"'])", text):
        return text
    return json.dumps(text.strip("[]"), ensure_ascii=False)


def _why(error: str, line: str) -> str:
    if "overwrite" in error or "twice" in error:
        return f"{quote(line.strip())} was given further up too: keep one of them"
    reason = _PLACE.sub("", error)
    return (
        f"{quote(line.strip())} cannot be read ({reason[0].lower()}{reason[1:80]}): write it like "
        'volume = 50, build = "wall" or roster = ["Ann", "Bob"]'
    )
