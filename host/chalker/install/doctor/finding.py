"""One result of the doctor's checks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    cause: str
    remedy: str = ""
    is_problem: bool = True


def remark(cause: str, remedy: str = "") -> Finding:
    """A finding that is worth reporting but is not a problem."""
    return Finding(cause, remedy, is_problem=False)
