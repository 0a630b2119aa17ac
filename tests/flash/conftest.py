from contextlib import ExitStack
from itertools import count

import pytest

from tests.flash.unix_board import UnixBoard


@pytest.fixture
def plug_in(tmp_path):
    """Powers up a board with a flash image. It is switched off when the test ends."""
    numbers = count()
    with ExitStack() as boards:
        yield lambda image, **identity: boards.enter_context(
            UnixBoard(tmp_path / f"board-{next(numbers)}", image, **identity)
        )
