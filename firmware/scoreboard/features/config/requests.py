"""The requests `get` and `set`."""

import json
from binascii import crc32

from scoreboard.protocol.dispatcher import Dispatcher
from scoreboard.protocol.request import DeclinedError, Reply, Request, require_one_line


def answer(dispatcher: Dispatcher, request: Request) -> Reply:
    settings = dispatcher.scorer.settings
    if request.verb == "get":
        return _get(dispatcher, request.optional_text("unless"))
    if "settings" in request.arguments:
        settings.change(_changes_in(request))
    else:
        settings.change({request.text("key"): request.text("value")})
    return {"settings": settings.as_text()}


def _get(dispatcher: Dispatcher, unless: str | None) -> Reply:
    settings, problem = dispatcher.scorer.settings, dispatcher.peripherals.map_problem
    reply: Reply = {"problem": problem} if problem else {}
    if unless is not None:
        # Loading the defaults is slow and a TV polls, so unchanged settings are not sent again.
        reply["check"] = "%08x" % (crc32(json.dumps(settings.chosen).encode()) & 0xFFFFFFFF)
        if reply["check"] == unless:
            return reply
    reply["settings"] = settings.as_text()
    return reply


def _changes_in(request: Request) -> dict[str, str]:
    changes = request.arguments["settings"]
    if not isinstance(changes, dict):
        raise DeclinedError("bad-request", "settings must be an object")
    return {require_one_line("settings", k): require_one_line(k, v) for k, v in changes.items()}
