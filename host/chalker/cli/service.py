"""Shared by `bridge` and `serve`, the commands that run until they are stopped."""

import argparse
import logging
import signal
import sys

from chalker.logs.result import printable


class _PrintableFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"chalker: {printable(record.getMessage())}"


def add_ports_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        action="append",
        default=[],
        help="a serial device or pyserial URL; give it once for each board "
        "(default: every scoreboard that is attached, now or later)",
    )


def begin_service(ports: list[str]) -> None:
    """Check the ports, log to standard error, and make SIGTERM exit cleanly."""
    from chalker.device.ports import check_url

    for port in ports:
        check_url(port)
    handler = logging.StreamHandler()
    handler.setFormatter(_PrintableFormatter())
    log = logging.getLogger("chalker")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
