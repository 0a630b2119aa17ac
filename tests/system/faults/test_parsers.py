"""Whatever a parser is given, only the product's own clear errors come out of it."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.commands import ROOT
from tests.support.fuzz_targets import AWKWARD, TARGETS
from tests.support.soak import IS_SOAK, sized

FUZZING_SECONDS = 20


@st.composite
def spoilt(draw, samples, words):
    """A sample with a few stretches or whole words of it replaced."""
    data = draw(st.sampled_from(samples))
    pieces = st.one_of(st.sampled_from(words), st.sampled_from(AWKWARD), st.binary(max_size=4))
    for _ in range(draw(st.integers(1, 4))):
        spans = [found.span() for found in re.finditer(rb'"[^"\n]*"|[\w-]+', data)]
        if spans and draw(st.booleans()):
            start, end = draw(st.sampled_from(spans))
        else:
            start = draw(st.integers(0, len(data)))
            end = start + draw(st.sampled_from([0, 1, 1, 4, len(data)]))
        data = data[:start] + draw(pieces) + data[end:]
    return data


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_is_read_or_clearly_refused(name):
    target = TARGETS[name]

    @settings(max_examples=sized(40, 1000), report_multiple_bugs=False)
    @given(spoilt(target.samples, target.words()))
    def check(data):
        target.read(data)

    for sample in target.samples:
        target.read(sample)
    check()


def test_half_a_surrogate_pair_in_the_settings_does_not_stop_a_board():
    TARGETS["settings-json"].read(b'{"settings": {"roster": "\\ud800"}}')


@pytest.mark.skipif(not IS_SOAK, reason="`make soak` runs the coverage-guided fuzzer")
@pytest.mark.parametrize("name", TARGETS)
def test_a_fuzzer_guided_by_coverage_finds_nothing(name, tmp_path):
    flags = ["-seed=1", f"-max_total_time={FUZZING_SECONDS}", "-timeout=60", "-rss_limit_mb=1024"]
    command = [sys.executable, "-m", "tests.support.fuzz", name, tmp_path, *flags]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    runs, edges = re.findall(r"#(\d+)\s+DONE\s+cov: (\d+)", done.stderr)[0]
    print(f"{name}: {int(runs):,} inputs, {int(edges):,} edges")
