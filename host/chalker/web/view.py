"""Everything that a page shows of one board, from the game's declarations and facts alone."""

from typing import TYPE_CHECKING, Any

from chalker.bridge.events import News
from scoreboard.features.replay.scenes import announcements
from scoreboard.rules import facts
from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import format_dart
from scoreboard.rules.sides import format_side

if TYPE_CHECKING:
    from scoreboard.rules.game import Game

View = dict[str, Any]

_MOST_ROWS = 24


def view_of(news: News) -> View:
    """`match` and `night` are None while the board has none. Shown figures are text."""
    match = _match(news.game, news.state or {}, news.settings or {}) if news.game else None
    return {"board": news.board, "online": news.is_online, "match": match, "night": _night(news)}


def _night(news: News) -> View | None:
    """One that is over gives way to the next match."""
    night, state = news.night, news.state
    is_past = night and night["finished"] and state and state["tags"].get("night") != night["id"]
    return None if is_past else night


def _match(game: "Game", state: dict[str, Any], settings: dict[str, str]) -> View:
    usual = {f"{option.name}={option.default}" for option in game.OPTIONS}
    # Free text, such as a card layout, is too long for a heading.
    short = {option.name for option in game.OPTIONS if not option.normalize}
    is_over, is_secret = game.winners is not None, game.is_secret()
    return {
        "title": game.TITLE,
        "options": [
            word.replace("=", " ")
            for word in state.get("options", "").split()
            if word not in usual and word.partition("=")[0] in short
        ],
        "counts": game.COUNTS,
        "sides": [_side(game, seat) for seat in range(len(game.sides))],
        "verdict": _verdict(game),
        "turn": None if is_over else _turn(game, settings),
        "marks": [
            {"target": name, "marks": list(marks), "live": live}
            for name, marks, live in game.marks()
        ],
        "sheet": [] if is_secret else [list(row) for row in game.sheet()[-_MOST_ROWS:]],
        "flashes": [] if is_secret else [_flash(game, fact) for fact in announcements(game)],
    }


def _side(game: "Game", seat: int) -> View:
    is_on = game.winners is None
    score = game.shown_score(seat) if is_on else game.scores[seat]
    name, called, last = game.side_name(seat), game.called(seat), game.shown_turn(seat)
    return {
        "name": name,
        "spelt": format_side(game.sides[seat]),
        "person": called if is_on and called != name else "",
        "score": "?" if score is None else str(score),
        "last": "" if last is None else str(last),
        "tally": [{"unit": unit, "count": count} for unit, count in game.tally(seat)],
        "due": is_on and seat == game.seat,
        "out": seat in game.retired or (is_on and not game.is_in(seat)),
        "won": seat in (game.winners or ()),
    }


def _turn(game: "Game", settings: dict[str, str]) -> View:
    ask = game.ask()
    is_darts = isinstance(ask, Darts)
    thrown = game.thrown[len(game.thrown) // 3 * 3 :] if is_darts else game.thrown[-3:]
    hint = game.hint_for(settings) if is_darts else ()
    left = game.left_after(hint)
    return {
        "person": game.called(game.seat),
        "prompt": ask.prompt,
        "darts": [format_dart(dart) for dart in thrown],
        "in_hand": ask.in_hand if isinstance(ask, Darts) else 0,
        "hint": [format_dart(dart) for dart in hint],
        "before": [] if game.thrown else [format_dart(dart) for dart in game.last_thrown[-3:]],
        "hand": list(game.hand()),
        "notes": [*game.notes_for(settings), *[f"leaves {left}"] * bool(left)],
    }


def _verdict(game: "Game") -> str:
    if game.winners is None:
        return ""
    if len(game.winners) == 1:
        return f"{game.side_name(game.winners[0])} wins"
    return "A draw" if game.winners else "Abandoned"


def _flash(game: "Game", fact: tuple[Any, ...]) -> View:
    if fact[0] == facts.RESULT:
        return {"words": fact[4], "person": fact[2], "hand": list(fact[3]), "tone": "plain"}
    leg = game.told(facts.LEG)
    return {
        "words": fact[1],
        "person": game.side_name(leg[1]) if leg else "",
        "hand": [],
        "tone": "good" if fact[2] else "bad",
    }
