"""Build a board's view: the JSON from which a web page draws it.

`chalker serve` sends views to browsers, and the MQTT target publishes them. A view uses only what
every game declares and reports, so no game is named here.
"""

from typing import TYPE_CHECKING, Any

from chalker.bridge.events import BoardStatus
from scoreboard.features.replay.scenes import announcements
from scoreboard.rules import facts
from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import format_dart
from scoreboard.rules.sides import format_side

if TYPE_CHECKING:
    from scoreboard.rules.game import Game

View = dict[str, Any]

_MAX_SHEET_ROWS = 24


def view_of(status: BoardStatus) -> View:
    """Return the view. `match` and `night` are None if the board has none. Scores are strings."""
    match = _match(status.game, status.state or {}, status.settings or {}) if status.game else None
    return {
        "board": status.board,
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
    return {
        "title": game.TITLE,
        "options": [
            word.replace("=", " ")
            for word in state.get("options", "").split()
            if word not in defaults and word.partition("=")[0] in shown_options
        ],
        "counts": game.COUNTS,
        "sides": [_side(game, seat) for seat in range(len(game.sides))],
        "verdict": _verdict(game),
        "turn": None if is_over else _turn(game, settings),
        "marks": [
            {"target": name, "marks": list(marks), "live": live}
            for name, marks, live in game.marks()
        ],
        "sheet": [] if is_secret else [list(row) for row in game.sheet()[-_MAX_SHEET_ROWS:]],
        "flashes": [] if is_secret else [_announcement(game, fact) for fact in announcements(game)],
    }


def _side(game: "Game", seat: int) -> View:
    is_in_play = game.winners is None
    score = game.shown_score(seat) if is_in_play else game.scores[seat]
    name, called, last = game.side_name(seat), game.called(seat), game.shown_turn(seat)
    return {
        "name": name,
        "spelt": format_side(game.sides[seat]),
        "person": called if is_in_play and called != name else "",
        "score": "?" if score is None else str(score),
        "last": "" if last is None else str(last),
        "tally": [{"unit": unit, "count": count} for unit, count in game.tally(seat)],
        "due": is_in_play and seat == game.seat,
        "out": seat in game.retired or (is_in_play and not game.is_in(seat)),
        "won": seat in (game.winners or ()),
    }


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
        "hand": list(game.hand()),
        "notes": [*game.notes_for(has_hints), *[f"leaves {left}"] * bool(left)],
    }


def _verdict(game: "Game") -> str:
    if game.winners is None:
        return ""
    if len(game.winners) == 1:
        return f"{game.side_name(game.winners[0])} wins"
    return "A draw" if game.winners else "Abandoned"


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
