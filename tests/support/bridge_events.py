"""Events with no board, and a target's way through them with no spool."""

from itertools import count

from chalker.bridge.events import Event
from chalker.bridge.mirror import Mirror
from chalker.bridge.target import RejectedError, UndeliveredError

_numbers = count(1)


def event(kind, board="b", **details):
    seq = next(_numbers)
    return Event(seq=seq, board=board, type=kind, id=f"b-{seq}-0", record=seq, time="", **details)


def refereed(game, moves):
    """`moves` has commas between them."""
    mirror = Mirror("b")
    records = [("move", [move]) for move in moves.split(", ")]
    return [
        event(kind, state=mirror.state(), **details)
        for record in [("match", ["00", game, "Ann, Bob"]), *records]
        for kind, details in mirror.apply(*record)
    ]


def raw(words):
    return [
        event("button", button=word) if word.islower() else event("dart", dart=word)
        for word in words.split()
    ]


def deliver(target, events):
    """Gives the reasons for those that were rejected."""
    reasons = []
    for each in events:
        for _ in range(50):
            try:
                target.send(each)
            except UndeliveredError:
                continue
            except RejectedError as error:
                reasons.append(str(error))
            break
        else:
            raise AssertionError(f"{each} never went")
    return reasons
