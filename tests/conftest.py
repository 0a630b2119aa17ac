import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.commands import Sim  # noqa: E402

# The same examples on every run, and no limit on time.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def sim(tmp_path):
    """`chalker sim --headless`, running on a blank flash."""
    running = Sim(tmp_path / "flash")
    yield running
    running.kill()
