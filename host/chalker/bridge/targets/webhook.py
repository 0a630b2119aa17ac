"""`--webhook`: send each event as an HTTP POST."""

import argparse
import os
import time
from pathlib import Path
from urllib.parse import quote

from chalker.bridge.events import Event
from chalker.bridge.secret import read_secret
from chalker.bridge.target import RejectedError, Target, UndeliveredError
from chalker.errors import ChalkerError

_SECRET_VARIABLE = "CHALKER_WEBHOOK_SECRET"
# These statuses blame the event, which is skipped.
_BAD_EVENT_STATUSES = {400, 409, 410, 413, 415, 422}
# These mean that the receiver is unavailable, so the event is retried for ever.
_OUTAGE_STATUSES = {401, 404, 405, 407, 408, 425, 429, 502, 503, 504}
# Any other error could mean either, so the event is retried for this long and then skipped.
SKIP_AFTER_SECONDS = 3600.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--webhook",
        action="append",
        default=[],
        metavar="URL",
        help="POST each event there; @FILE reads the URL from a file; may be given again",
    )
    parser.add_argument(
        "--webhook-secret-file",
        type=Path,
        metavar="FILE",
        help=f"holds the secret that signs each POST (default: ${_SECRET_VARIABLE})",
    )


def open_targets(options: argparse.Namespace) -> list[Target]:
    if not options.webhook:
        if options.webhook_secret_file:
            raise ChalkerError("--webhook-secret-file needs a --webhook")
        return []
    secret = read_secret(options.webhook_secret_file, "--webhook-secret-file", _SECRET_VARIABLE)
    return [Webhook(_read_url(argument), secret) for argument in options.webhook]


def _read_url(argument: str) -> str:
    if not argument.startswith("@"):
        return argument
    return os.fsdecode(read_secret(Path(argument[1:]), "--webhook", "") or b"").strip()


class Webhook(Target):
    def __init__(self, url: str, secret: bytes | None) -> None:
        from hashlib import sha256

        from chalker.bridge.clients.http import Endpoint

        self._endpoint = Endpoint(url, "--webhook")
        self._secret = secret
        # Name it by a hash, since even the URL's host name can be a secret.
        self.name = f"webhook {sha256(os.fsencode(url)).hexdigest()[:8]}"
        self._failing_since: float | None = None
        self._has_skipped = False

    def send(self, event: Event) -> None:
        import hmac

        body = event.as_json().encode()
        key = quote(event.id, errors="backslashreplace")
        headers = {"Content-Type": "application/json", "Idempotency-Key": key}
        if self._secret:
            headers["Chalker-Signature"] = (
                "sha256=" + hmac.digest(self._secret, body, "sha256").hex()
            )
        status, _ = self._endpoint.request(self._endpoint.path, body, headers)
        since, self._failing_since = self._failing_since, None
        if 200 <= status < 300:
            self._has_skipped = False
            return
        if status in _BAD_EVENT_STATUSES:
            raise RejectedError(f"it answers {status}")
        # Skip no second event until one succeeds, so that a long outage loses at most one.
        if status >= 400 and status not in _OUTAGE_STATUSES and not self._has_skipped:
            since = time.monotonic() if since is None else since
            if time.monotonic() - since >= SKIP_AFTER_SECONDS:
                self._has_skipped = True
                raise RejectedError(f"it has answered {status} for an hour")
            self._failing_since = since
        raise UndeliveredError(f"it answers {status}")
