"""Access control: the token that allows scoring, and the host names that the server accepts."""

import ipaddress
import secrets
import socket
from contextlib import suppress
from pathlib import Path

from yarl import URL

from chalker.files import write_atomically


def load_token(path: Path, renew: bool) -> str:
    """Return the saved token, first making a new one if there is none or `renew` is set."""
    if renew or not path.exists() or not path.read_text().strip():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        write_atomically(path, secrets.token_urlsafe(18).encode())
    path.chmod(0o600)
    return path.read_text().strip()


def own_names(extra_names: list[str]) -> set[str]:
    machine = socket.gethostname()
    names = ("localhost", machine, machine.partition(".")[0] + ".local", *extra_names)
    return {name.lower() for name in names}


def is_own_host(header: str, names: set[str], local_address: str) -> bool:
    """Check a Host header, to defeat DNS rebinding.

    It must be one of `names`, or the IP address at which the request arrived.
    """
    if any(character in header for character in "@/?#\\"):
        return False
    try:
        host = URL(f"http://{header}").host or ""
    except ValueError:
        return False
    with suppress(ValueError):
        if ipaddress.ip_address(host) == ipaddress.ip_address(local_address):
            return True
    return host.rstrip(".") in names


def address_for_phones(host: str) -> str:
    """Return the host to print in links, for a server that listens on `host`.

    If that means all interfaces, prefer a 192.168 address, which a phone is most likely to reach.
    """
    import psutil

    if host not in ("0.0.0.0", "::"):
        return f"[{host}]" if ":" in host else host
    found = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
    ]
    return min(found, key=lambda address: not address.startswith("192.168."), default="localhost")
