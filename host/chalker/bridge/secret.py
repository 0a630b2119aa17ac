"""Read a secret from a file or the environment, since other users can see a command line."""

import os
from pathlib import Path

from chalker.errors import ChalkerError

_MAX_BYTES = 4096


def read_secret(file: Path | None, option: str, variable: str) -> bytes | None:
    """Return the secret in `file`, or else in the environment variable, or else None."""
    if file is None:
        return os.fsencode(os.environ.get(variable, "")) or None
    try:
        with file.open("rb") as stream:
            secret = stream.read(_MAX_BYTES + 1).rstrip(b"\r\n")
    except OSError as error:
        # Leave out the file's name: the user may have passed the secret itself by mistake.
        raise ChalkerError(f"cannot read the file of {option}: {error.strerror}") from None
    if not 0 < len(secret) <= _MAX_BYTES:
        raise ChalkerError(f"the file of {option} must hold 1 to {_MAX_BYTES:,} bytes")
    return secret
