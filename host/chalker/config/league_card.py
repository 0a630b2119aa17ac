"""Parse a league's card (its list of games) as people write it.

For example: `six singles, three pairs and a team leg of 1001`.
"""

import re

from chalker.parsing.games import join_thousands, normalize_game
from scoreboard.rules.refusal import RefusalError, quote

_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_COUNTS |= {"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12}
_COUNT = rf"[0-9]{{1,9}}|{'|'.join(_COUNTS)}"
_LABELS = {"single": "singles", "pair": "pairs", "double": "pairs", "triple": "triples"}
_LABELS |= {"treble": "triples", "four": "fours", "team": "team"}
# The words that start an entry, such as "3 pairs" or "team of six". It must not match "double out"
# or "four legs", which are a game's options.
_ENTRY_START = re.compile(
    rf"(?:^|[;,/+&]|\band\b|\bthen\b) ?(?:(?P<count>{_COUNT}) ?[x\u00d7]? ?)?"
    rf"(?P<label>single|pair|double|triple|treble|four(?=s)|team)s?\b(?![ -]?(?:in|out)\b|=)"
    r"(?: (?:legs?|games?|match(?:es)?)\b)?"
    rf"(?: of (?P<size>{_COUNT})\b(?<![0-9]{{3}})(?! legs?\b))?"
)
# The start of an entry that could also be an option of the game before it.
_RING = re.compile(r", ?(double|treble|triple)s?")
_POINTS = re.compile(
    rf"(?:\b(?:for|worth) )?(?<![\w.=-])(?P<points>{_COUNT}|no) ?(?:points?|pts?)\b"
    r"(?:(?P<leg>(?: (?:a|per|(?:for )?(?:each|every)) | ?/ ?)leg(?: won)?)| each| (?:a|per) game)?"
)
_STARTER = re.compile(
    r"(?:^|,) ?(?:starter[ =:]*)?(?:nearest (?:the )?)?(home|away|bull|random|loser)(?: up)?"
    r"(?: (?:starts?|(?:throws? )?first))?"
    r"(?: (?:for |in )?(?:the )?(once|every[ -]leg|decider))? ?(?=,|$)"
)


def normalize_card(text: str) -> str:
    """Return the card in the notation that a board stores. An entry with no game plays 501.

    Raises RefusalError if an entry cannot be parsed.
    """
    text = re.sub(r"[()]", ",", re.sub(r"[\r\n]+", ";", text.lower()))
    text = join_thousands(" ".join(text.split())).strip(";,. ")
    if text in ("", "usual", "default"):
        return ""
    starts = list(_ENTRY_START.finditer(text))
    if not starts or starts[0].start():
        raise RefusalError(
            f"a card is like '6 singles: 501; 3 pairs: 601; team: 1001', not {quote(text)}"
        )
    ends = [start.start() for start in starts[1:]] + [len(text)]
    entries, game = [], ""
    for start, end in zip(starts, ends, strict=True):
        rules = text[start.end() : end]
        if game and not _names_game(rules):
            _refuse_if_option(start[0], game)
        game, *extras = _normalize_rules(rules)
        entries.append(f"{_normalize_players(start)}: {', '.join([game, *extras])}")
    return "; ".join(entries)


def _names_game(rules: str) -> bool:
    """Whether more than a comma follows an entry's first words, as in `doubles 601`."""
    return rules.strip()[:1] not in ("", ",", ";")


def _refuse_if_option(start: str, game: str) -> None:
    """Refuse the `doubles` of `round the clock, doubles`, which may be its ring or a pairs game."""
    if not (ring := _RING.fullmatch(start)):
        return
    try:
        option = normalize_game(f"{game} {ring[1]}").split()[-1]
    except RefusalError:
        return
    if f" {option.partition('=')[0]}=" not in game:
        raise RefusalError(
            f"{quote(start.strip(', '))} on the card could be an option or another game: "
            f"write {option} for the option, or put a semicolon before the game"
        )


def _normalize_players(start: re.Match[str]) -> str:
    """Return who plays an entry, such as `3 pairs`."""
    count, size = (_COUNTS.get(word, word) for word in start.group("count", "size"))
    label = _LABELS[start["label"]] + (f" of {size}" if size else "")
    return label if count in (None, 1, "1") else f"{count} {label}"


def _normalize_rules(text: str) -> list[str]:
    """Return the rest of an entry: its game, then its starter and its points if given."""
    text = re.sub(r"^[ :-]*(?:(?:of|at)\b)?", "", text.rstrip(";, "))
    if ";" in text:
        stray = quote(text.partition(";")[2].strip())
        raise RefusalError(f"{stray} on the card must open with singles, pairs, triples or team")
    extras = []
    if points := _POINTS.search(text):
        worth = int(0 if points["points"] == "no" else _COUNTS.get(points[1], points[1]))
        extras.append(f"{worth} point{'s' * (worth != 1)}{' a leg' * bool(points['leg'])}")
        text = _POINTS.sub("", text, count=1)
    if starter := _STARTER.search(text):
        extras.insert(0, f"{starter[1]} {(starter[2] or '').replace(' ', '-')}".strip())
        text = _STARTER.sub("", text, count=1)
    text = text.strip(", ")
    if legs := re.match(rf"({_COUNT}) legs?(?=,|$)", text):
        text = f"{_COUNTS.get(legs[1], legs[1])} legs{text[legs.end() :]}"
    if not text or re.match(r"best[ -]of|first to|(?:double|straight)[ -]|[0-9]{1,2} legs", text):
        text = "501 " + text
    return [normalize_game(text), *extras]
