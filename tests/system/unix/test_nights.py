"""The longest nights on MicroPython, in a heap that stands for the Pico's."""

from tests.support.commands import objects
from tests.support.year import printed_by


def test_each_kind_of_night_is_played_through_by_keys(tmp_path):
    printed = printed_by("nights.py", tmp_path)
    (league, knockout, table, queue), ended = zip(*objects(printed), strict=True)
    assert ended == (None,) * 4
    assert (league["headline"], len(league["tables"][1]["rows"])) == ("Home 6 - 4 Away", 12)
    assert (knockout["finished"], len(knockout["tables"][0]["rows"])) == (True, 15)
    assert [row[2] for row in table["tables"][0]["rows"]] == ["15"] * 16
    assert sum(int(row[3]) for row in queue["tables"][0]["rows"]) == 20
