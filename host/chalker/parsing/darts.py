"""Parse darts as people write them: `20T`, `treble 20`, `bullseye`."""

import re

_RINGS = {
    "I": "inner single|single inner|small|inner|i",
    "O": "outer single|single outer|big|large|outer|o",
    "S": "single|sgl|s",
    "D": "double|dbl|dub|d",
    "T": "treble|triple|trip|trb|tpl|tr|t",
}
_BULL = "bull(?:'?s ?-?eye)?"
_NAMED = {
    "OB": rf"(?:outer|single|half|green|s|o)[ -]?{_BULL}|(?:outer|o)[ -]?25|ob|sb",
    "IB": rf"(?:(?:inner|double|red|d|i)[ -]?)?{_BULL}|(?:inner|i)[ -]?50|ib|db",
    "D20": "double[ -]?tops?|tops",
    "MISS": "miss(?:ed)?|bounce[ -]?out|m",
}
_ANY_RING = "|".join(_RINGS.values())
_ANY_NAMED = f"(?:{'|'.join(_NAMED.values())})(?![a-z0-9])"
_DART = re.compile(
    rf"(?P<named>{_ANY_NAMED})"
    rf"|(?P<ring>{_ANY_RING})[ .-]?(?P<number>[0-9]{{1,2}})(?![0-9])"
    # Number first, as in `20T`. After a space the ring might belong to the next dart, so it counts
    # only if no number follows it.
    rf"|(?P<first>[0-9]{{1,2}})(?:(?:-| (?=[a-z ]+(?:$|[,;/|])))(?!{_ANY_NAMED}))?"
    rf"(?P<after>{_ANY_RING})(?![a-z0-9])"
)
_SEPARATOR = re.compile(r"(?:[\s,;/|+&.-]|\band\b)*")


def normalize_darts(text: str) -> tuple[list[str], str]:
    """Return the darts at the start of the text, and the rest of the text in lower case."""
    text = " ".join(text.lower().replace("\t", ",").split())
    darts: list[str] = []
    position = 0
    while found := _DART.match(text, position):
        if found["named"]:
            darts.append(_key_for(found["named"], _NAMED))
        else:
            ring = _key_for(found["ring"] or found["after"], _RINGS)
            darts.append(ring + (found["number"] or found["first"]))
        separator = _SEPARATOR.match(text, found.end())
        assert separator
        position = separator.end()
    return darts, text[position:]


def normalize_bed(word: str) -> str:
    """Return one bed in the log's notation. Any other text is returned unchanged."""
    darts, rest = normalize_darts(word)
    return darts[0] if len(darts) == 1 and not rest else word


def _key_for(words: str, patterns: dict[str, str]) -> str:
    return next(key for key, pattern in patterns.items() if re.fullmatch(pattern, words))
