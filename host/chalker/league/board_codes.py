"""Prints the result codes that a board has."""

import json

from chalker.device.connection import Connection, explaining_old_firmware
from chalker.logs.result import printable
from scoreboard.features.result_code.encoding import groups_of


def code_line(code: str) -> str:
    return f"Send the league's secretary this result code: {_grouped(code)}"


def print_kept_codes(port: str | None, as_json: bool) -> int:
    with explaining_old_firmware("this firmware has no codes"), Connection(port) as connection:
        codes = connection.ask("result-codes")["codes"]
    for each in codes:
        result = "{home} {score} {away}".format(**each) + ", part of the card" * (not each["whole"])
        print(json.dumps(each) if as_json else printable(f"{result}: {_grouped(each['code'])}"))
    if not (codes or as_json):
        print("No fixture of a loaded league has ended on this board.")
    return 0


def _grouped(code: str) -> str:
    return printable("-".join(groups_of(code)))
