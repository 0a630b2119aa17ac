"""The request that reads what faults have left on flash."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Files
    from scoreboard.protocol.dispatcher import Dispatcher
    from scoreboard.protocol.request import Reply, Request

PATH = "/crash.txt"


def read_notes(files: "Files") -> bytes:
    """What cannot be read is moved away, or no fault could be noted again."""
    try:
        return files.read(PATH)
    except OSError:
        from scoreboard.features.files.quarantine import clear_the_way

        clear_the_way(files, PATH)
        return b""


def answer(dispatcher: "Dispatcher", request: "Request") -> "Reply":
    files = dispatcher.scorer.board.files
    held = read_notes(files)
    if held and request.arguments.get("forget") is True:
        files.remove(PATH)
    # It may be damaged, or cut in the middle of a letter.
    return {"crash": bytes(byte if byte < 128 else 63 for byte in held).decode() or None}
