"""The warnings in a board's status, which both `chalker status` and `chalker doctor` report."""

from typing import NamedTuple

from chalker.device.connection import Connection, Reply


class BoardWarning(NamedTuple):
    """What is wrong, and what to do. `advice` is empty if the cause is in the board's own words."""

    cause: str
    advice: str = ""

    def __str__(self) -> str:
        return f"{self.cause}: {self.advice}" if self.advice else self.cause


_DAMAGE = {
    "log": BoardWarning(
        "part of the log is damaged or missing",
        "'chalker logs pull' says which, and 'chalker backup' saves the damaged bytes",
    ),
    "settings": BoardWarning(
        "damaged settings are at their defaults", "check them with 'chalker config get'"
    ),
    "house": BoardWarning(
        "the saved night or the house's figures were damaged, and have been dropped",
        "'chalker backup' saves the damaged bytes",
    ),
}


def read_warnings(connection: Connection, status: Reply) -> dict[str, BoardWarning]:
    """Return the warnings under their keys in `chalker status --json`."""
    warnings = {"trouble": BoardWarning(status["trouble"])} if status["trouble"] else {}
    # `room` is about free space on the flash. Older firmware does not report it.
    if status.get("room") == "lost":
        warnings["lost"] = BoardWarning(
            "the flash is full, and records that were never pulled have been dropped",
            "run 'chalker logs pull' to keep the rest",
        )
    elif status.get("room") == "low":
        darts = connection.ask("room")["darts"]
        when = f"in about {round(darts, -2):,} darts" if darts > 100 else "soon"
        warnings["low"] = BoardWarning(
            f"the flash is nearly full, and {when} it may drop matches that were never pulled",
            "run 'chalker logs pull'",
        )
    if status.get("flaw"):
        warnings["flaw"] = BoardWarning(f"at power-on, {status['flaw']}")
    if status.get("problem"):
        warnings["problem"] = BoardWarning(
            f"the board cannot use its settings: {status['problem']}"
        )
    if status.get("keypad_missing"):
        warnings["keypad"] = BoardWarning(
            "no keypad answers", "check its cable, or mark from a phone or computer"
        )
    damaged = status.get("damaged", {})
    return warnings | {part: warning for part, warning in _DAMAGE.items() if damaged.get(part)}
