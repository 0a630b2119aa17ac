"""The request `night-do`, which starts, changes or ends a night."""

from scoreboard.features.nights import running
from scoreboard.features.nights.night import LEAGUE, new_night
from scoreboard.protocol.request import DeclinedError
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import read_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.nights.league import League
    from scoreboard.features.nights.night import Night
    from scoreboard.protocol.dispatcher import Dispatcher
    from scoreboard.protocol.request import Reply, Request
    from scoreboard.rules.sides import Side
    from scoreboard.scorer import Scorer

_STARTERS = ("bull", "random", "loser")
_WHEN = ("once", "every-leg", "decider")


def answer(dispatcher: "Dispatcher", request: "Request") -> "Reply":
    """The night's `step` and the request's tag are stored with the action, to recognise a retry."""
    dispatcher.refuse_if_raw()
    scorer = dispatcher.scorer
    what, night_id = request.text("do"), request.text("id")
    if what not in ("start", "next", "forfeit", "move", "withdraw", "join", "end"):
        raise DeclinedError("bad-request", "a night cannot %s" % quote(what))
    night = running.current_night(scorer)
    if what == "start":
        if night and night.id == night_id:
            return {}
        if night and not night.is_finished():
            raise RefusalError("another night is under way: end it first")
        running.keep(scorer, _new(scorer, night_id, request))
    elif not night and what == "end":
        return {}
    elif not night or night.id != night_id:
        raise DeclinedError("stale", "that night is over")
    elif what == "end":
        running.end(scorer)
    else:
        step = request.number("step")
        is_retry = (night.step, night.tag) == (step + 1, request.tag)
        # The plug may have fallen after the night was saved, and before its game began.
        is_unstarted = night.start and night.start[0] == scorer.journal.last
        if is_retry and not (what in ("next", "forfeit") and is_unstarted):
            return {}
        if not is_retry and night.step != step:
            raise DeclinedError("stale", "the night has moved on")
        night.step, night.tag = step, request.tag
        if what in ("next", "forfeit"):
            _play_or_forfeit(dispatcher, night, what, request)
            return {}
        _change(scorer, night, what, request)
    dispatcher.to_show.append(("show_night",))
    return {}


def _new(scorer: "Scorer", night_id: str, request: "Request") -> "Night":
    if not 0 < len(night_id) <= 32 or night_id.strip("0123456789abcdef"):
        raise DeclinedError("bad-request", "id must be 1 to 32 hexadecimal digits")
    kind, settings = request.text("kind"), scorer.settings
    game = request.optional_text("game")
    if game is None:
        game = settings.league_card if kind == LEAGUE else settings.menu_games()[0]
    starter = request.optional_text("starter") or settings.starter
    how, _, when = starter.partition(" ")
    when = when or settings.ask_starter
    if when not in _WHEN or how not in _STARTERS + ("in-order",):
        raise RefusalError("the starter is like 'bull decider', not %s" % quote(starter))
    starter = how + " " + when if how in _STARTERS else ""
    title = request.optional_text("title") or ""
    return new_night(night_id, kind, request.text("names").split(","), game, starter, title)


def _change(scorer: "Scorer", night: "Night", what: str, request: "Request") -> None:
    if what == "withdraw":
        running.withdraw(scorer, night, night.number_of(request.text("name")))
    elif what == "join":
        night.join(request.text("name"))
        running.keep(scorer, night)
    else:
        night.move(request.text("name"), request.number("to", 0))
        running.keep(scorer, night)


def _play_or_forfeit(
    dispatcher: "Dispatcher", night: "Night", what: str, request: "Request"
) -> None:
    scorer = dispatcher.scorer
    if what == "forfeit":
        loser = night.number_of(request.text("name"))
        place = _place(night, request, [loser])
        if place != night.playing:
            _require_free(scorer)
        running.forfeit(scorer, night, place, loser)
        return
    _require_free(scorer)
    names = request.optional_text("names") or ""
    if night.kind == LEAGUE:
        place = _place(night, request, [])
        sides = _teams(night, place, names)  # type: ignore[arg-type]
    else:
        people = [night.number_of(name) for name in names.split(",") if name]
        place, sides = _place(night, request, people), []
    start = running.play(scorer, night, place, sides, bool(dispatcher.peripherals.display))
    dispatcher.to_show.append(("show_next_game", start))


def _require_free(scorer: "Scorer") -> None:
    if scorer.is_under_way():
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
