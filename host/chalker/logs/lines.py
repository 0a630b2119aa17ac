"""What one line of a log says."""

import re
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from scoreboard.rules.notation import first_word, read_moves
from scoreboard.rules.refusal import RefusalError, quote

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

_COMMENT = re.compile(r"(^|\s)#.*", re.DOTALL)
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f]")
_SECONDS = re.compile(r"@\+[0-9]+(\.[0-9]+)?")
_MOMENT = re.compile(r"@[0-9W-]{7,10}T[0-9][0-9:.,Z+-]+")


class Line(NamedTuple):
    kind: Literal["blank", "game", "players", "tag", "moves"]
    # What follows `game`, `players` or `tag`.
    text: str = ""
    moves: "tuple[Move, ...]" = ()
    # Why the line cannot be read, if it cannot.
    fault: str = ""


@lru_cache(maxsize=4096)  # Visits repeat, so most lines of a long log are read once.
def read_line(raw: str) -> Line:
    # Files joined end to end keep their byte order marks.
    text = raw.lstrip("\ufeff")
    if not text.isascii():
        # A name is the same name whichever way an editor wrote its accents and spaces.
        text = unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text))
    text = (_COMMENT.sub("", text) if "#" in text else text).strip()
    fault = ""
    if text.startswith("@"):
        time, text = first_word(text)
        if not _is_time(time.upper()):
            fault = f"{quote(time)} is no time: write @2026-03-06T20:15:03 or @+83.2"
    if not text and not fault:
        return Line("blank")
    keyword, rest = first_word(text)
    match keyword:
        case "game" | "players" | "tag":
            return Line(keyword, rest, fault=fault)
    if fault:
        return Line("moves", fault=fault)
    try:
        return Line("moves", moves=read_moves(text))
    except RefusalError as refusal:
        return Line("moves", fault=str(refusal))


def _is_time(word: str) -> bool:
    if not _MOMENT.fullmatch(word):
        return bool(_SECONDS.fullmatch(word))
    from datetime import datetime

    try:
        datetime.fromisoformat(word[1:])
    except ValueError:
        return False
    return True
