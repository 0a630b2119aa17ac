"""Failures that the command line reports in one sentence."""


class ChalkerError(Exception):
    """A wrong call, an unreadable file or an unreachable scoreboard."""

    exit_status = 2
