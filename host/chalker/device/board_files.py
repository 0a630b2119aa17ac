"""Reads the settings and journal files of a running scoreboard, over the serial protocol."""

from base64 import b64decode
from binascii import crc32

from chalker.device.connection import Connection, Declined, Reply
from chalker.errors import ChalkerError
from scoreboard.features.backup.restoring import TAIL, is_backed_up, is_segment
from scoreboard.storage.pages import read_pages

_TRIES = 5


def list_files(board: Connection) -> list[str]:
    paths = [""]
    while more := board.ask("backup-list", after=paths[-1])["paths"]:
        paths += more
    return [path for path in paths if is_backed_up(path)]


def read_file(board: Connection, path: str) -> bytes:
    """Read a whole file. If it changes meanwhile, its checksum fails and it is read again."""
    for _ in range(_TRIES):
        content = b""
        while True:
            reply = board.ask("backup-read", path=path, at=len(content))
            piece = decode(reply["data"], path)
            content += piece
            if not piece or len(content) >= reply["size"]:
                break
        if matches_checksum(content, reply):
            return content
    raise ChalkerError(f"{path} kept changing on the scoreboard while it was read: try again")


def decode(text: str, path: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except (ValueError, TypeError) as error:
        raise ChalkerError(
            f"the scoreboard sent its {path} garbled, not as base64: try again"
        ) from error


def matches_checksum(content: bytes, reply: Reply) -> bool:
    """Whether `content` has the size and CRC-32 that the board reported."""
    return (reply["size"], reply["check"]) == (len(content), f"{crc32(content):08x}")


def first_record_of(segment: str) -> int:
    """The number of a segment's first record, which is the name of its file."""
    return int(segment.rpartition("/")[2])


def match_starts(files: dict[str, bytes]) -> set[int]:
    """The first record of each match that a page header names, even if that record is lost."""
    journal = [data for path, data in files.items() if path == TAIL or is_segment(path)]
    return {page.match for data in journal for page in read_pages(data)}


def match_begun_within(board: Connection, gap: range) -> int | None:
    """The first record of a match that began among the lost records in `gap`, if one did."""
    try:
        segments = [path for path in list_files(board) if is_segment(path)]
        at_gap = max(sum(first_record_of(path) <= gap[-1] for path in segments) - 1, 0)
        files = {path: read_file(board, path) for path in segments[at_gap : at_gap + 2]}
        files[TAIL] = decode(board.ask("backup-start")["tail"], TAIL)
    except Declined:
        return None
    return min((start for start in match_starts(files) if start in gap), default=None)
