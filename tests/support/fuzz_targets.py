"""What the fuzzers start from: each parser's samples, and awkward words to put in them."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from chalker.config.write import as_toml
from scoreboard.features.config.schema import with_defaults
from scoreboard.features.maps.dartboards import presets, read_map
from scoreboard.features.maps.grids import rows_of
from scoreboard.rules import catalogue
from tests.support import parsers, uf2s
from tests.support.commands import ROOT
from tests.support.games import STRAY_LINES

# Tried anywhere in any input, beside the words of the target's own samples.
AWKWARD = [
    *(mark.encode() for mark in "\n\r\t\0 ,;:=#/+-@\"'\\[]{}.²٣İß\u00a0\u2028\u0301\ufeff🎯"),
    *(b"\xff", b"\xc0\x80", b"\xed\xa0\x80", b"\\ud800", b"\\u0000", b"\x1b[2J"),
    *(b"0", b"-1", b"1e999", b"nan", b"NaN", b"inf", b"null", b"true", b"[]", b"{}", b"0x"),
    *(b"9" * 10, b"9" * 400, b"9" * 5000, b"[" * 1500, b" " * 300),
]


class Target(NamedTuple):
    read: Callable[[bytes], None]
    samples: list[bytes]

    def words(self):
        found = {word for text in self.samples for word in re.findall(rb"[\w-]{2,24}", text)}
        return sorted(found) + AWKWARD


def _encoded(*texts):
    return [text.encode() for text in texts]


def _sample_match(name):
    page = catalogue.load(name).__doc__
    return re.sub("(?m)^ +", "", page[page.index("Sample:") + 7 :]).strip() + "\nundo\n"


_TYPED = """Friday league
Game: 501, double out, best of 3
Players: Red Lion: Ann + Cat v Bob
tag date: 2026-03-06 # cup
@2026-03-06T20:15:03 treble 20, 20T, tops = 160
@+83.2 Bob: 1. bullseye / M - dbl 16
@20:15 visit 40 in 2 darts
fix 2 scored 60
sub Ann, Eve
join Dan
retire 2
"T20";"S1";;
game x01 best of 3 sets first to 2 legs
"""
_REQUESTS = [
    'move {"after": LAST, "move": "fix 1 S5"}\nmove {"after": LAST, "move": "undo"}\nsheet',
    'start {"after": LAST, "game": "cricket legs=2"}\nplayers {"after": LAST, "players": "A, Zoë"}',
    'tag {"after": LAST, "key": "event", "text": "Cup"}\nclock {"time": "2026-03-14T20:05:00"}',
    'set {"settings": {"mode": "raw", "volume": "3"}}\nrecords {"after": 0, "raw": true}',
    'set {"key": "options", "value": "501 out=straight"}\nrecords {"after": LAST, "wait": 5}',
    'contacts {"after": 0, "prompt": "press", "pattern": true}\nhello\nstatus\nget',
    'replay-start {"replay": "r", "game": "yardzee"}\nreplay-sheet {"replay": "r"}\n'
    'replay-move {"replay": "r", "after": 0, "move": "roll 12345"}\n'
    'replay-show {"replay": "r", "caption": "a", "page": 1}\nreplay-end {"replay": "r"}',
    'backup-start\nbackup-list {"after": "/"}\nbackup-read {"path": "/settings.json", "at": 0}',
    'restore-start {"restore": "r", "after": LAST}\n'
    'restore-write {"restore": "r", "path": "/settings.json", "at": 0, "data": "e30="}\n'
    'restore-commit {"restore": "r", "files": 1, "keep_from": 1, "keep_to": 0}',
]
_RECORDS = b"1abcdefghx01 start=301|Ann, Bob|2026-03-06\n2\x94\n3visit 60\n4event Cup\n3fix 1 bust"
_CHOSEN = {
    "build": "bridge",
    "dartboard": "S20 D20 NEXT / T19 - IB",
    "lines": "0 1 / 8 9 10",
    "options": "x01 out=straight / cricket legs=2",
    "roster": "Ann, Zoë",
    "games": "x01, yardzee",
    "pin": "1234",
}
_ROWS = rows_of(read_map(min(presets())), "")
_BACKUP = (ROOT / "tests/host/install/samples/version-1.chalker-backup").read_bytes()

TARGETS = {
    "log": Target(
        parsers.log,
        [
            *_encoded(_TYPED, "game craps\n" + "\n".join(STRAY_LINES)),
            *_encoded(*map(_sample_match, catalogue.game_names())),
            _TYPED.encode("utf-16"),
        ],
    ),
    "request": Target(parsers.request, _encoded(*_REQUESTS)),
    "reply": Target(
        parsers.reply, [b'ok {"last": 2}', b'>>> \nerror {"code": "stale", "error": "no"}']
    ),
    "journal-pages": Target(
        parsers.journal_pages, [parsers.page_of(_RECORDS), parsers.page_of(_RECORDS) * 2]
    ),
    "journal-records": Target(
        parsers.journal_records, [_RECORDS, _RECORDS + b"\n3undo\n3sub Ann, Eve"]
    ),
    "map-csv": Target(
        parsers.map_csv,
        _encoded("\n".join(map(",".join, _ROWS)), 'Mine\nsep=;\n20T;X;"bull"\n-;UNDO;D1'),
    ),
    "setting": Target(
        parsers.setting,
        _encoded(
            "\n".join(map(" ".join, _CHOSEN.items())),
            *map(" ".join, with_defaults(_CHOSEN).items()),
        ),
    ),
    "settings-json": Target(
        parsers.settings_json, _encoded(json.dumps({"version": 1, "settings": _CHOSEN}))
    ),
    "settings-toml": Target(
        parsers.settings_toml,
        _encoded(
            re.sub("(?m)^#.*\n", "", as_toml(with_defaults(_CHOSEN))),
            "My board\nVolume: 50%\nroster = [Ann, Bob];\ngames = 501\n[ options.x01 ]\nlegs = 0x2",
            'options = "501 best of 3"\nbrightness = 5.0\ndartboard = [["20T", "-"], ["IB"]]',
        ),
    ),
    "backup": Target(parsers.backup, [_BACKUP, _BACKUP.partition(b"\n")[2]]),
    "uf2": Target(parsers.uf2, [uf2s.uf2(), uf2s.uf2("pico2"), uf2s.program()]),
}
