"""Works out which bytes of new firmware a board has already, so that they need not be sent."""

from hashlib import sha256
from itertools import pairwise

from chalker.build.layout import LONGEST_INDEX, starts_in
from chalker.device.volume import SHORT_DIGEST_BYTES, Span, Volume

# A request to copy is about this many bytes, so a shorter module is simply sent.
_WORTH_COPYING = 64


def split_into_parts(volume: Volume, content: bytes, old_path: str) -> list[bytes | Span]:
    """Split `content` into bytes to send, and spans to copy from the old file on the board.

    A pack of modules is compared module by module, and any other file as a whole.
    """
    old_size = volume.size(old_path)
    if not old_size:
        return [content]
    if old_size == len(content) and volume.digest(old_path) == sha256(content).digest():
        return [(old_path, 0, old_size)]
    starts = starts_in(content, len(content))
    old_starts = starts and starts_in(volume.head(old_path, LONGEST_INDEX), old_size)
    if not old_starts:
        return [content]

    sizes = [end - start for start, end in pairwise(old_starts)]
    digests = volume.short_digests(old_path, old_starts[0], sizes)
    old_start_by_digest = dict(zip(digests, old_starts, strict=False))
    parts: list[bytes | Span] = [content[: starts[0]]]
    for start, end in pairwise(starts):
        module, previous = content[start:end], parts[-1]
        old_start = old_start_by_digest.get(sha256(module).digest()[:SHORT_DIGEST_BYTES])
        if isinstance(previous, tuple) and (not module or old_start == previous[1] + previous[2]):
            parts[-1] = (old_path, previous[1], previous[2] + len(module))
        elif old_start is not None and len(module) >= _WORTH_COPYING:
            parts.append((old_path, old_start, len(module)))
        elif isinstance(previous, bytes):
            parts[-1] = previous + module
        else:
            parts.append(module)
    return parts
