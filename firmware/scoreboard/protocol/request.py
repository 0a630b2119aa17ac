"""One request, and how it can be declined."""

from scoreboard.rules.refusal import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreboard.rules.match import Match

    Reply = dict[str, Any]

# Text is cut at these to be read, and each piece takes heap: twice as much after a stroke.
_BREAKS = " ,//\t\v\f"
_MOST_BREAKS = 250
# It is copied too, and a crowded heap has few large spaces. A full roster of CJK names fits.
_LONGEST_TEXT = 3000


def reply_to_move(match: "Match | None", record: int) -> "Reply":
    return {
        "record": record,
        "state": match.step() if match else None,
        "mid_turn": bool(match and match.game.thrown),
    }


class DeclinedError(Exception):
    """Becomes an `error` reply with that code."""

    def __init__(self, code: str, reason: str, last: int | None = None) -> None:
        super().__init__(reason)
        self.reply: Reply = {"code": code, "error": reason}
        if last is not None:
            self.reply["last"] = last


def _one_line(name: str, value: object) -> str:
    if type(value) is not str:
        raise DeclinedError("bad-request", "%s must be text" % quote(name))
    data = value.encode("utf-8", "surrogatepass")
    is_sound = not (b"\n" in data or b"\r" in data or b"\0" in data)
    if is_sound and len(data) > len(value):
        from scoreboard.protocol.utf8 import is_utf8

        is_sound = is_utf8(data)
    if not is_sound:
        raise DeclinedError("bad-request", "%s must be one line of UTF-8" % quote(name))
    parts = 0 if name == "text" else sum(map(value.count, _BREAKS))
    if name != "data" and (len(data) > _LONGEST_TEXT or parts > _MOST_BREAKS):
        limits = (quote(name), _LONGEST_TEXT, _MOST_BREAKS)
        raise DeclinedError("bad-request", "%s is over %d bytes or %d parts" % limits)
    return value


class Request:
    def __init__(self, tag: str, verb: str, arguments: "dict[str, Any]", arrived: int) -> None:
        self.tag = tag
        self.verb = verb
        self.arguments = arguments
        self.arrived = arrived

    def number(self, name: str, default: int | None = None) -> int:
        value = self.arguments.get(name, default)
        if type(value) is not int or not 0 <= value < 1 << 30:
            raise DeclinedError("bad-request", "%s must be a whole number" % name)
        return value

    def text(self, name: str) -> str:
        """Text that will fit on one line of a log."""
        return _one_line(name, self.arguments.get(name))

    def texts(self, name: str) -> dict[str, str]:
        texts = self.arguments.get(name)
        if not isinstance(texts, dict):
            raise DeclinedError("bad-request", "%s must be an object" % name)
        return {_one_line(name, key): _one_line(key, value) for key, value in texts.items()}

    def optional_text(self, name: str) -> str | None:
        return None if self.arguments.get(name) is None else self.text(name)

    def key_and_text(self) -> tuple[str, str]:
        """A tag, checked to read back from a log as it was given."""
        key, text = self.text("key"), self.text("text").strip()
        has_comment = "#" in (key[:1], text[:1]) or any(gap + "#" in text for gap in " \t\v\f")
        if key.split() != [key] or not text or has_comment:
            raise DeclinedError("bad-request", "a tag is one word and some text, with no comment")
        return key.lower(), text
