"""The requests `get` and `set`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.protocol.dispatcher import Dispatcher
    from scoreboard.protocol.request import Reply, Request


def answer(dispatcher: "Dispatcher", request: "Request") -> "Reply":
    settings = dispatcher.scorer.settings
    if request.verb == "set" and "settings" in request.arguments:
        settings.change(request.texts("settings"))
    elif request.verb == "set":
        settings.change({request.text("key"): request.text("value")})
    return {"settings": settings.as_text()}
