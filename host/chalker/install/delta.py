"""Works out which bytes of new firmware a board has already, so that they need not be sent."""

from hashlib import sha256
from itertools import pairwise

from chalker.build.layout import LONGEST_INDEX, starts_in
from chalker.device.volume import SHORT_DIGEST_BYTES, Span, Volume

# A request to copy costs about as many bytes as this.
_WORTH_COPYING = 64


def parts_of(volume: Volume, content: bytes, old_path: str) -> list[bytes | Span]:
    """`content` as bytes to send and spans of the old file. A pack is compared module by module."""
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
    held = dict(zip(digests, old_starts, strict=False))
    parts: list[bytes | Span] = [content[: starts[0]]]
    for start, end in pairwise(starts):
        module, before = content[start:end], parts[-1]
        at = held.get(sha256(module).digest()[:SHORT_DIGEST_BYTES])
        if isinstance(before, tuple) and (not module or at == before[1] + before[2]):
            parts[-1] = (old_path, before[1], before[2] + len(module))
        elif at is not None and len(module) >= _WORTH_COPYING:
            parts.append((old_path, at, len(module)))
        elif isinstance(before, bytes):
            parts[-1] = before + module
        else:
            parts.append(module)
    return parts
