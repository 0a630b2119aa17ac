"""The request `night-do`. This is in memory only while one is answered."""

from scoreboard.features.nights import running
from scoreboard.features.nights.night import LEAGUE, new_night
from scoreboard.features.nights.screens import show_change
from scoreboard.protocol.request import DeclinedError
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import read_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreboard.features.nights.league import League
    from scoreboard.features.nights.night import Night
    from scoreboard.protocol.request import Request
    from scoreboard.rules.sides import Side
    from scoreboard.ui.console import Console

    # A function and its arguments, or nothing.
    Job = tuple[Any, ...]

_STARTERS = ("bull", "random", "loser")
_WHEN = ("once", "every-leg", "decider")


def act(console: "Console", request: "Request") -> "Job":
    """The night's `step` and the request's tag are stored with the act, for a retry to find.

    What is left to do is handed back, since a match is drawn as it starts and the stack is small.
    """
    what, night_id = request.text("do"), request.text("id")
    if what not in ("start", "next", "forfeit", "move", "withdraw", "join", "end"):
        raise DeclinedError("bad-request", "a night cannot %s" % quote(what))
    night = running.tonight(console)
    if what == "start":
        if night and night.id == night_id:
            return ()
        if night and not night.is_finished():
            raise RefusalError("another night is under way: end it first")
        running.keep(console, _new(console, night_id, request))
    elif not night and what == "end":
        return ()
    elif not night or night.id != night_id:
        raise DeclinedError("stale", "that night is over")
    elif what == "end":
        running.end(console)
    else:
        step = request.number("step")
        is_retry = (night.step, night.tag) == (step + 1, request.tag)
        # The plug may have fallen after the night was saved, and before its game began.
        is_unstarted = night.start and night.start[0] == console.scorer.journal.last
        if is_retry and not (what in ("next", "forfeit") and is_unstarted):
            return ()
        if not is_retry and night.step != step:
            raise DeclinedError("stale", "the night has moved on")
        night.step, night.tag = step, request.tag
        if what in ("next", "forfeit"):
            return _game(console, night, what, request)
        _change(console, night, what, request)
    return show_change, console


def _new(console: "Console", night_id: str, request: "Request") -> "Night":
    if not 0 < len(night_id) <= 32 or night_id.strip("0123456789abcdef"):
        raise DeclinedError("bad-request", "id must be 1 to 32 hexadecimal digits")
    kind, values = request.text("kind"), console.settings.values
    game = request.optional_text("game")
    if game is None:
        game = values["league-card"] if kind == LEAGUE else console.settings.menu_games()[0]
    starter = request.optional_text("starter") or values["starter"]
    how, _, when = starter.partition(" ")
    when = when or values["ask-starter"]
    if when not in _WHEN or how not in _STARTERS + ("in-order",):
        raise RefusalError("the starter is like 'bull decider', not %s" % quote(starter))
    starter = how + " " + when if how in _STARTERS else ""
    title = request.optional_text("title") or ""
    return new_night(night_id, kind, request.text("names").split(","), game, starter, title)


def _change(console: "Console", night: "Night", what: str, request: "Request") -> None:
    if what == "withdraw":
        running.withdraw(console, night, night.number_of(request.text("name")))
    elif what == "join":
        night.join(request.text("name"))
        running.keep(console, night)
    else:
        night.move(request.text("name"), request.number("to", 0))
        running.keep(console, night)


def _game(console: "Console", night: "Night", what: str, request: "Request") -> "Job":
    if what == "forfeit":
        loser = night.number_of(request.text("name"))
        place = _place(night, request, [loser])
        if place != night.playing:
            _require_free(console)
        return running.forfeit, console, night, place, loser
    _require_free(console)
    names = request.optional_text("names") or ""
    if night.kind == LEAGUE:
        place = _place(night, request, [])
        sides = _teams(night, place, names)  # type: ignore[arg-type]
    else:
        people = [night.number_of(name) for name in names.split(",") if name]
        place, sides = _place(night, request, people), []
    console.close_menus()
    console.say("")
    return running.play, console, night, place, sides


def _require_free(console: "Console") -> None:
    if running.is_busy(console):
        raise RefusalError("the match in play is not over: finish it, or abandon it")


def _place(night: "Night", request: "Request", people: list[int]) -> int:
    """The game that is asked for, or else the first that is ready and has those people in it."""
    game = request.optional_text("game")
    if game is not None:
        return night.place_of(game)
    for places in ([night.playing], night.waiting()):
        for place in places:
            if place and all(number in night.pair(place) for number in people):
                return place
    who = " v ".join([night.names[number] for number in people])
    raise RefusalError("no game is ready" + (" for " + who if who else ""))


def _teams(night: "League", place: int, names: str) -> "list[Side]":
    label, size = night.games[place - 1][:2]
    sides = read_sides(names) if names else []
    most = size or 8
    if len(sides) != 2 or max(len(sides[0][1]), len(sides[1][1])) > most:
        count = "one name" if most == 1 else "up to %d names" % most
        raise RefusalError("game %d is %s: give %s for each team" % (place, label, count))
    return [(team, side[1]) for team, side in zip(night.names, sides)]
