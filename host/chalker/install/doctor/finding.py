"""One thing that the doctor found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    cause: str
    cure: str = ""
    is_problem: bool = True


def remark(cause: str, cure: str = "") -> Finding:
    return Finding(cause, cure, is_problem=False)
