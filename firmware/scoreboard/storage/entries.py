"""What the journal's records say. Games, options and verbs are stored by name, never by place."""

from binascii import hexlify, unhexlify

from scoreboard.rules.darts import dart_at, format_dart
from scoreboard.rules.notation import format_move
from scoreboard.storage.pages import DART, MATCH, MOVE, TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

    # (kind, payload)
    Entry = tuple[int, bytes]

ID_BYTES = 8


def match_entry(match_id: str, game: str, players: str, date: str) -> "Entry":
    lines = (game, players, date) if date else (game, players)
    return MATCH, unhexlify(match_id) + "\n".join(lines).encode()


def move_entry(move: "Move") -> "Entry":
    return (DART, bytes((move,))) if isinstance(move, int) else (MOVE, format_move(move).encode())


def tag_entry(key: str, text: str) -> "Entry":
    return TAG, (key + " " + text).encode()


def id_of(payload: bytes) -> str:
    return hexlify(payload[:ID_BYTES]).decode()


# A record may have a good check and make no sense. Those below then raise ValueError.


def read_match(payload: bytes) -> list[str]:
    """[id, game, players], and then the date if the board knew it."""
    game, players, *date = payload[ID_BYTES:].decode().split("\n")
    return [id_of(payload), game, players] + date


def read_dart(payload: bytes) -> int:
    [dart] = payload
    if dart and not dart_at(dart >> 5, dart & 31):
        raise ValueError
    return dart


def read_tag(payload: bytes) -> list[str]:
    key, text = payload.decode().split(" ", 1)
    return [key, text]


def in_words(kind: int, payload: bytes) -> list[str]:
    """The kind's name and then its particulars, in the log's notation."""
    if kind == MATCH:
        return ["match"] + read_match(payload)
    if kind == TAG:
        return ["tag"] + read_tag(payload)
    if kind in (DART, MOVE):
        return ["move", format_dart(read_dart(payload)) if kind == DART else payload.decode()]
    return ["other"]
