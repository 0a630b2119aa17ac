"""Failures that the command line reports in one sentence."""


class ChalkerError(Exception):
    """An error for the user to fix, such as a bad argument or an unreachable scoreboard."""

    exit_status = 2
