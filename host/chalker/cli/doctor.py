"""`chalker doctor`: find out why a scoreboard does not answer."""

import argparse
import shutil
import sys
import textwrap

from chalker.cli import add_port_option
from chalker.logs.result import printable

_FOUND_A_PROBLEM = 1
_MARGIN = 9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.install.doctor.examination import examine
    from chalker.install.progress import ProgressBar

    with ProgressBar() as progress:
        progress.stage("Examining")
        findings = examine(options.port)
    for finding in findings:
        label = "Warning:" if finding.is_past_damage else "Found:"
        _print_wrapped("Problem:" if finding.is_problem else label, finding.cause)
        if finding.remedy:
            _print_wrapped("Cure:" if finding.is_problem else "", finding.remedy)
        print()
    if any(finding.is_problem for finding in findings):
        return _FOUND_A_PROBLEM
    was_damaged = any(finding.is_past_damage for finding in findings)
    print("The board works, but see the warnings above." if was_damaged else "All is well.")
    return 0


def _print_wrapped(label: str, text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100) - _MARGIN - 1
    for line in map(printable, text.split("\n")):
        # An indented line is a command to copy or part of a traceback, and must stay whole.
        is_unwrapped = line.startswith(" ") or not sys.stdout.isatty()
        for row in [line] if is_unwrapped else textwrap.wrap(line, max(width, 20)):
            print(f"{label:{_MARGIN}}{row}")
            label = ""
