"""Tells whose play counts towards the records and the bests."""

from scoreboard.features.bots.names import level_in
from scoreboard.rules.match import Match
from scoreboard.rules.sides import fold_case
from scoreboard.scorer import Scorer
from scoreboard.storage.pages import TAG


def is_bot(match: Match, name: str) -> bool:
    bots = [fold_case(each.strip()) for each in match.tags.get("bots", "").split(",")]
    return bool(level_in(name)) or fold_case(name) in bots


def is_unnamed(name: str) -> bool:
    """Whether it is a guest's name, or one that stands in for a team's player."""
    word, _, rest = name.lower().partition(" ")
    is_placeholder = word in ("home", "away") and rest == "player"
    is_guest = (word in ("player", "guest") and rest.isdigit()) or (word == "guest" and not rest)
    return is_placeholder or is_guest


def is_from_a_log(scorer: Scorer) -> bool:
    """Whether a host has sent an old log. Only a log gives the match's id or date as a tag."""
    for _, kind, _, _, payload in scorer.journal.records(scorer.journal.match):
        if kind == TAG and payload.split(b" ")[0] in (b"id", b"date"):
            return True
    return False
