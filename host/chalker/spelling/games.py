"""What follows `game`, as people write it: `501 double out, best of 3`."""

import difflib
import re
from collections.abc import Iterable
from functools import cache

from scoreboard.rules import catalogue
from scoreboard.rules.options import Option
from scoreboard.rules.refusal import RefusalError, quote

_MOST_NAME_WORDS = 5
_OTHER_WORDS = {
    "single": "straight",
    "any": "straight",
    "triple": "treble",
    "cutthroat": "cut-throat",
}
_OTHER_WORDS |= {"true": "yes", "on": "yes", "false": "no", "off": "no"}


def squash(words: str) -> str:
    """What two spellings of a name have in common."""
    return re.sub(r"[\W_]", "", words.lower())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_squash = {squash(each): each for each in known}
    close = difflib.get_close_matches(squash(word)[:40], by_squash, n=1, cutoff=cutoff)
    return by_squash[close[0]] if close else None


@cache
def game_names() -> dict[str, str]:
    """From each name and title, squashed, to a name that the rules know."""
    names = {squash(catalogue.load(name).TITLE): name for name in catalogue.NAMES}
    names["roundtheclock"] = "clock"
    return names | {squash(name): name for name in (*catalogue.NAMES, *catalogue.OTHER_NAMES)}


def respell_game(text: str) -> str:
    """Raises RefusalError, with the likely fix, for a name or option that it cannot place."""
    words = re.sub(r"""["'\u201c\u201d()]""", "", text.lower())
    words = re.sub(r"[\u2010-\u2014]", "-", words)
    words = re.sub(r"[,;\t]+", " , ", re.sub(r"\s*[=:]\s*", "=", words))
    name, others = _split_name([word for word in words.split() if word != "-"])
    options = catalogue.read_game(name)[0].OPTIONS
    rest, given = " ".join(others), [name]
    while rest := rest.lstrip(" ,"):
        word, rest = _next_option(rest, options)
        given.append(word)
    return " ".join(given)


def word_for(option: Option, value: str) -> str:
    """The option's own spelling of a value; one that it lacks comes back as it was."""
    known = {squash(word): word for word in option.words}
    if value in option.words or option.normalize:
        return value
    whole = re.sub(r"(?<=[0-9])\.0+$", "", value)
    return known.get(squash(value)) or known.get(squash(_OTHER_WORDS.get(value, "?"))) or whole


def _split_name(words: list[str]) -> tuple[str, list[str]]:
    while words[:1] == [","]:
        words = words[1:]
    if not words:
        catalogue.read_game("")
    for count in range(min(len(words), _MOST_NAME_WORDS), 0, -1):
        name = game_names().get(squash("".join(words[:count])))
        if name:
            return name, words[count:]
    if re.fullmatch(r"[0-9]+01(\.0+)?", words[0]):
        return words[0].partition(".")[0], words[1:]
    close = nearest(words[0], game_names())
    hint = f"did you mean '{game_names()[close]}'? " if close else ""
    raise RefusalError(f"no game {quote(words[0])}: {hint}'chalker games' lists them")


def _next_option(text: str, options: tuple[Option, ...]) -> tuple[str, str]:
    """`name=value` for what opens the text, and the rest of it."""
    if sets := re.match(r"best[ _-]?of[ =]?([0-9]{1,9}) sets\b(?!=| [0-9]+(?![0-9]| legs))", text):
        raise RefusalError(
            f"best-of counts legs: for {sets[1]} sets write sets={int(sets[1]) // 2 + 1}, "
            "the number that wins"
        )
    text = re.sub(r"^cut throat\b", "cut-throat", text)
    text = re.sub(r"^first[ _-]?to[ =]?([0-9]+)(?: (legs|sets)\b)?", _first_to, text)
    for option in sorted(options, key=lambda option: -len(option.name)):
        name = option.name.replace("-", "[ _-]?")
        # A list's commas bind only what could be no option of its own.
        value = r"[^\s=,]+(?: , (?![a-z-]+[ =][^,])[^\s=,]+(?=$| ))*"
        if not (option.by_side or option.normalize):
            value = r"[^\s=,]+"
        if found := re.match(rf"{name}=({value})(?=$| )", text):
            values = (word_for(option, part) for part in found[1].split(" , "))
            return f"{option.name}={','.join(values)}", text[found.end() :]
        for pattern in (rf"{name}[ ]?([^\s=,]+)", rf"([^\s=,]+)[ -]{name}"):
            found = re.match(pattern + "(?=$| )", text)
            if found and _takes(option, word := word_for(option, found[1])):
                unit = r"(?: legs\b(?!=| [0-9]))?" * (option.group == "length")
                return f"{option.name}={word}", re.sub("^" + unit, "", text[found.end() :])
    return _lone_value(text, options)


def _first_to(found: re.Match[str]) -> str:
    return f"{found[2] or 'legs'}={found[1]}"


def _lone_value(text: str, options: tuple[Option, ...]) -> tuple[str, str]:
    word, _, rest = text.partition(" ")
    takers = [
        option
        for option in options
        if not option.normalize and _takes(option, word_for(option, word))
    ]
    if len(takers) == 1:
        return f"{takers[0].name}={word_for(takers[0], word)}", rest
    if takers:
        ways = " or ".join(f"{option.name}={word}" for option in takers[:3])
        raise RefusalError(f"{quote(word)} could be several options: write {ways}")
    name, names = word.partition("=")[0], [option.name for option in options]
    if name in names:
        return word, rest  # The rules say what it takes.
    close = nearest(name, names)
    hint = f"did you mean '{close}'? There" if close else "there"
    raise RefusalError(f"no option {quote(name)}: {hint} are {', '.join(names)}")


def _takes(option: Option, value: str) -> bool:
    try:
        option.read(value)
    except RefusalError:
        return False
    return True
