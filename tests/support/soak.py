"""The tests in `tests/system/faults` have a quick form for `make test` and a long one."""

import os

IS_SOAK = bool(os.environ.get("CHALKER_SOAK"))


def sized(quick, long):
    return long if IS_SOAK else quick
