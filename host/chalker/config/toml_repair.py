"""What the lenient readers of settings files and league files have in common."""

import json
import re

from scoreboard.rules.refusal import quote

COMMENT_MARKS = (";", "//")
TO_ASCII_PUNCTUATION = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u2013", '"""\'\'-')
_ERROR_POSITION = re.compile(r" \(at (?:line ([0-9]+), column [0-9]+|end of document)\)$")


def error_index(error: ValueError, lines: list[str], start: int = 0) -> int:
    """Return the index of the line that tomllib rejected, when it was given `lines[start:]`."""
    found = _ERROR_POSITION.search(str(error))
    return min(start + int(found[1]) if found and found[1] else len(lines), len(lines)) - 1


def explain_error(error: ValueError, line: str, example: str, if_repeated: str = "") -> str:
    """Say why tomllib rejected a line. `if_repeated` is more advice for a key given twice."""
    # tomllib has one exception type and no error codes, so only its message shows a duplicate key.
    if "overwrite" in str(error) or "twice" in str(error):
        return f"{quote(line.strip())} was given further up too: keep one of them{if_repeated}"
    reason = _ERROR_POSITION.sub("", str(error))
    return (
        f"{quote(line.strip())} cannot be read ({reason[0].lower()}{reason[1:80]}): "
        f"write it like {example}"
    )


def is_first_text(lines: list[str], index: int) -> bool:
    """Whether only blank lines and comments come before a line, so that it may be a title."""
    return all(not earlier.strip() or earlier.startswith("#") for earlier in lines[:index])


def quote_value(text: str) -> str:
    """Put quotes round a bare value."""
    if not text or text.startswith(('"', "'", "{")) or re.match(r"\[\s*(?:$|[\"'])", text):
        return text
    return json.dumps(text.strip("[]"), ensure_ascii=False)
