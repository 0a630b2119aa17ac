"""Where things are on a broker. docs/reference/bridge-targets.md has the table."""

import re
from hashlib import sha256

ONLINE, OFFLINE = "online", "offline"
# A broker that crashes sends no wills, so a bridge's word that it is there also runs out.
PRESENCE_SECONDS = 90


def level(board: str) -> str:
    """A name as one level of a topic, in characters that Home Assistant also takes."""
    if re.fullmatch("[A-Za-z0-9-]{1,64}", board):
        return board
    return "_" + sha256(board.encode(errors="backslashreplace")).hexdigest()[:16]


def of_board(prefix: str, board: str, leaf: str) -> str:
    return f"{prefix}/{level(board)}/{leaf}"


def of_bridge(prefix: str, bridge: str) -> str:
    return f"{prefix}/bridges/{bridge}/availability"
