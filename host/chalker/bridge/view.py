"""Build a board's view: the JSON from which a web page draws it.

`chalker serve` sends views to browsers, and the MQTT target publishes them. A view uses only what
every game declares and reports, so no game is named here.
"""

from typing import TYPE_CHECKING, Any

from chalker.bridge.dartboard_view import dartboard_of
from chalker.bridge.events import BoardStatus
from scoreboard.features.replay.scenes import announcements
from scoreboard.games.casino.hands import FOUL, HandGame
from scoreboard.games.practice.checkouts import CheckoutGame
from scoreboard.rules import facts
from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import MISS, format_dart
from scoreboard.rules.sides import format_side

if TYPE_CHECKING:
    from scoreboard.rules.game import Game

View = dict[str, Any]

_MAX_SHEET_ROWS = 24
_MAX_DARTS_IN_TURN = 999


def view_of(status: BoardStatus) -> View:
    """Return the view. `match` and `night` are None if the board has none. Scores are strings."""
    match = _match(status.game, status.state or {}, status.settings or {}) if status.game else None
    return {
        "board": status.board,
        "name": status.name,
        "online": status.is_online,
        "match": match,
        "night": _night(status),
    }


def _night(status: BoardStatus) -> View | None:
    """Return the night, unless it is finished and a match outside it has started since."""
    night, state = status.night, status.state
    is_past = night and night["finished"] and state and state["tags"].get("night") != night["id"]
    return None if is_past else night


def _match(game: "Game", state: dict[str, Any], settings: dict[str, str]) -> View:
    defaults = {f"{option.name}={option.default}" for option in game.OPTIONS}
    # Free text, such as a card layout, is too long for a heading.
    shown_options = {option.name for option in game.OPTIONS if not option.normalize}
    is_over, is_secret = game.winners is not None, game.is_secret()
    card = [] if is_secret else [list(row) for row in game.sheet()]
    return {
        "title": game.TITLE,
        "options": [
            word.replace("=", " ")
            for word in state.get("options", "").split()
            if word not in defaults and word.partition("=")[0] in shown_options
        ],
        "help": game.HELP,
        "counts": "left" if isinstance(game, CheckoutGame) and not is_over else game.COUNTS,
        "progress": _progress(game),
        "sides": [_side(game, seat, settings) for seat in range(len(game.sides))],
        "verdict": _verdict(game),
        "turn": None if is_over else _turn(game, settings),
        "marks": [
            {"target": name, "marks": list(marks), "live": live}
            for name, marks, live in game.marks()
        ],
        "grid": [
            [
                {"target": name, "live": live, "owner": owner, "marks": list(marks)}
                for name, live, owner, marks in row
            ]
            for row in game.squares()
        ],
        "dartboard": dartboard_of(game),
        "sheet": card[-_MAX_SHEET_ROWS:],
        "card": card,
        "flashes": [] if is_secret else _announcements(game),
        "outcomes": [] if is_secret else _outcomes(game),
    }


def _progress(game: "Game") -> int:
    """Return a number that rises with each dart, turn and leg, so an undo never raises it."""
    ended = game.turns + game.leg + (game.winners is not None)
    return ended * (_MAX_DARTS_IN_TURN + 1) + len(game.thrown)


def _side(game: "Game", seat: int, settings: dict[str, str]) -> View:
    is_in_play = game.winners is None
    score = game.shown_score(seat) if is_in_play else game.scores[seat]
    name, called, last = game.side_name(seat), game.called(seat), game.shown_turn(seat)
    average = game.average(seat) if settings.get("average") == "on" else None
    return {
        "name": name,
        "short": game.short_name(seat),
        "spelt": format_side(game.sides[seat]),
        "person": called if is_in_play and called != name else "",
        "score": "?" if score is None else str(score),
        "last": "" if last is None else str(last),
        "caption": _caption(game, seat),
        "average": "" if average is None else f"{average / 10:.1f}",
        "opened": is_in_play and len(game.sides) > 1 and seat == game.opener,
        "tally": [{"unit": unit, "count": count} for unit, count in game.tally(seat)],
        "due": is_in_play and seat == game.seat,
        "out": seat in game.retired or (is_in_play and not game.is_in(seat)),
        "won": seat in (game.winners or ()),
    }


def _caption(game: "Game", seat: int) -> View:
    """Return what goes under a side's score. A hand is named in full, and only during its round."""
    shown = game.shown_turn(seat)
    if isinstance(game, HandGame) and game.is_in(seat):
        worth = dict(game.results).get(seat)
        if worth != FOUL:
            return {"label": "hand", "text": "" if worth is None else game.name_of(worth)}
    text = "" if shown is None else str(shown)
    # A word such as "bust" or "out" needs no label.
    return {"label": game.SHOWN_TURN if any(map(str.isdigit, text)) else "", "text": text}


def _turn(game: "Game", settings: dict[str, str]) -> View:
    ask = game.ask()
    is_darts = isinstance(ask, Darts)
    thrown = game.thrown[len(game.thrown) // 3 * 3 :] if is_darts else game.thrown[-3:]
    has_hints = settings.get("hints") != "off"
    hint = game.hint_for(settings.get("doubles", "")) if is_darts and has_hints else ()
    left = game.left_after(hint)
    return {
        "person": game.called(game.seat),
        "prompt": ask.prompt,
        "darts": [format_dart(dart) for dart in thrown],
        "in_hand": ask.in_hand if isinstance(ask, Darts) else 0,
        "hint": [format_dart(dart) for dart in hint],
        "before": [] if game.thrown else [format_dart(dart) for dart in game.last_thrown[-3:]],
        "named_darts": _named_darts(game, thrown),
        "named_before": []
        if thrown
        else _named_darts(game, (game.thrown or game.last_thrown)[-3:]),
        "named_hint": [game.dart_name(dart) for dart in hint],
        "hand": list(game.hand()),
        "notes": [*game.notes_for(has_hints), *[f"leaves {left}"] * bool(left)],
    }


def _named_darts(game: "Game", latest: list[int]) -> list[View]:
    return [
        {"name": game.dart_name(dart), "counts": dart != MISS and not game.is_dead(from_end)}
        for from_end, dart in zip(range(len(latest), 0, -1), latest, strict=True)
    ]


def _verdict(game: "Game") -> str:
    if game.winners is None:
        return ""
    if len(game.winners) == 1:
        return f"{game.side_name(game.winners[0])} wins"
    return "A draw" if game.winners else "Abandoned"


def _outcomes(game: "Game") -> list[View]:
    """Return who won or lost what by the latest move, and why."""
    outcomes = []
    for kind, *fields in game.facts:
        who, why, hand, is_good = "", "", (), None
        if kind == facts.RESULT:
            _, who, hand, what = fields
        elif kind == facts.OUTCOME:
            seat, what, why, is_good = fields
            who = game.side_name(seat)
        elif kind == facts.NEWS:
            what, is_good = fields
        else:
            continue
        tone = "plain" if is_good is None else "good" if is_good else "bad"
        outcomes.append({"who": who, "what": what, "why": why, "hand": list(hand), "tone": tone})
    return outcomes


def _announcements(game: "Game") -> list[View]:
    kinds = (facts.RESULT, facts.NEWS)
    return [_announcement(game, fact) for fact in announcements(game) if fact[0] in kinds]


def _announcement(game: "Game", fact: tuple[Any, ...]) -> View:
    if fact[0] == facts.RESULT:
        return {"words": fact[4], "person": fact[2], "hand": list(fact[3]), "tone": "plain"}
    leg = game.fact(facts.LEG)
    return {
        "words": fact[1],
        "person": game.side_name(leg[1]) if leg else "",
        "hand": [],
        "tone": "good" if fact[2] else "bad",
    }
