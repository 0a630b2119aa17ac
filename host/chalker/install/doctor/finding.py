"""One result of the doctor's checks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    cause: str
    remedy: str = ""
    is_problem: bool = True
    is_past_damage: bool = False


def remark(cause: str, remedy: str = "") -> Finding:
    """A finding that is worth reporting but is not a problem."""
    return Finding(cause, remedy, is_problem=False)


def past_damage(cause: str, remedy: str) -> Finding:
    """A remark on a loss that no command can undo. The board works, but all is not well."""
    return Finding(cause, remedy, is_problem=False, is_past_damage=True)
