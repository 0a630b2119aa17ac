"""The names of MQTT topics. docs/reference/bridge-targets.md lists them."""

import re
from hashlib import sha256

ONLINE, OFFLINE = "online", "offline"
# A broker that crashes sends no wills, so a bridge's `online` message also expires.
PRESENCE_SECONDS = 90


def topic_level(board: str) -> str:
    """Turn a board's name into one level of a topic, in characters that Home Assistant accepts."""
    if re.fullmatch("[A-Za-z0-9-]{1,64}", board):
        return board
    return "_" + sha256(board.encode(errors="backslashreplace")).hexdigest()[:16]


def board_topic(prefix: str, board: str, leaf: str) -> str:
    return f"{prefix}/{topic_level(board)}/{leaf}"


def bridge_topic(prefix: str, bridge: str) -> str:
    return f"{prefix}/bridges/{bridge}/availability"
