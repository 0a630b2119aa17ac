"""Pulls the plug at every write of whatever a scoreboard is doing, and checks it after power-on."""

import random
import secrets
from collections import Counter
from dataclasses import dataclass

import pytest

from chalker.build.layout import FOLDERS, MAIN, loader_for
from chalker.sim.board import VirtualBoard
from scoreboard.features.files.pull_mark import read_mark
from tests.support.soak import sized
from tests.support.wall import Wall
from tests.system.faults.power_cuts import RecordingChip, cuts_of

LOADER = loader_for(FOLDERS[0])
# Longer than the journal's tail, so that writing it makes a fold.
LONG_TEXT = "x" * 250
_MOST_IN_A_SEGMENT = 700


@dataclass
class View:
    """Everything that the board must not lose."""

    state: dict
    # The records of the main journal and of raw mode's.
    journals: tuple[list, list]

    def is_kept_in(self, found, drops_oldest):
        if found.state != self.state:
            return False
        if not drops_oldest:
            return found.journals == self.journals
        for ours, theirs in zip(self.journals, found.journals, strict=True):
            shared = min(len(ours), len(theirs))
            if ours[len(ours) - shared :] != theirs[len(theirs) - shared :]:
                return False
            if len(ours) - shared > _MOST_IN_A_SEGMENT:
                return False
        return True


def _records(journal):
    """The records without their times, which a retry changes."""
    records = [(number, kind, data) for number, kind, _, _, data in journal.records(0)]
    assert [record[0] for record in records] == list(range(journal.first(), journal.last + 1))
    return records


def view_of(wall):
    status, app = wall.ask("status"), wall.board.app
    assert not status["trouble"] and not any(status["damaged"].values())
    state = {key: status[key] for key in ("last", "game", "match")} | wall.ask("get")
    state["pulled"] = read_mark(app.scorer.journal)
    # Records may be evicted only once they are pulled, or else with a warning.
    assert app.scorer.journal.first() <= state["pulled"][1] + 1 or status["room"] == "lost"
    raw = app.scorer.raw
    return View(state, (_records(app.scorer.journal), _records(raw) if raw else []))


def rest(wall):
    """The board folds its journal and takes snapshots once it is idle and silent."""
    while wall.board.app.console.buzzer.tune:
        wall.wait(20)
    return wall.wait(10)


def power_on(image):
    """`Wall` raises if littlefs does not mount, where a Pico would format its flash."""
    return rest(Wall(RecordingChip(image)))


def last_of(wall):
    return wall.ask("status")["last"]


def act_of(wall, verb, **arguments):
    """A request that can be repeated, as a host does when it gets no reply."""
    after = last_of(wall)

    def act(wall):
        reply = wall.ask(verb, tag=f"after{after}", after=after, **arguments)
        assert "code" not in reply, reply

    return act


def send(wall, verb, **arguments):
    act_of(wall, verb, **arguments)(wall)
    rest(wall)


class Plug:
    """`wall` never loses power. Copies of its flash do, and must then agree with it.

    Set `drops_oldest` where the board is expected to evict old records.
    """

    def __init__(self, seed, **settings):
        self.chance = random.Random(seed)
        self.wall = Wall(RecordingChip(), **settings)
        self.wall.board.files.replace(MAIN, LOADER)
        self.drops_oldest = False
        self.counts = Counter()

    def ask(self, verb, only_if=None, **arguments):
        return self.pull_during(act_of(self.wall, verb, **arguments), only_if)

    def keys(self, presses):
        self.pull_during(lambda wall: wall.keys(presses), is_repeatable=False)

    def throw(self, dart):
        self.pull_during(lambda wall: wall.throw(dart), is_repeatable=False)

    def pull_during(self, act, only_if=None, is_repeatable=True):
        """Cut each write of the act and of the idle time after it, unless `only_if` is false."""
        wall, chip = self.wall, self.wall.chip
        image, before = bytes(chip.buffer), None if only_if else view_of(wall)
        chip.writes.clear()
        replied_at = []
        send = wall.wire.write
        wall.wire.write = lambda data: replied_at.append(len(chip.writes)) or send(data)
        act(wall)
        vars(wall.wire).pop("write", None)
        rest(wall)
        writes = list(chip.writes)
        if only_if and not only_if(writes):
            return False
        before, after = before or view_of(power_on(image)), view_of(wall)
        assert writes and before != after
        # A key gets no reply, so its effect must be saved by the time the board is idle.
        stands_from = replied_at[-1] if replied_at else len(writes)
        self.judge(image, writes, stands_from, [before, after], act if is_repeatable else None)
        assert after.is_kept_in(view_of(power_on(chip.buffer)), self.drops_oldest)
        return True

    def judge(self, image, writes, stands_from, views, retry):
        """Each cut must leave one of `views`, and from write `stands_from` on, the last one."""
        for place, cut in cuts_of(image, writes, self.chance):
            self.counts["cuts"] += 1
            self._recover(cut, views[1:] if place >= stands_from else views, retry, cuts_left=2)

    def _recover(self, image, views, retry, cuts_left):
        wall = power_on(image)
        found = view_of(wall)
        places = [n for n, view in enumerate(views) if view.is_kept_in(found, self.drops_oldest)]
        assert places, f"{found.state} is none of {[view.state for view in views]}"
        assert wall.board.files.read(MAIN) == LOADER
        starting = len(wall.chip.writes)
        if retry:
            retry(wall)
            rest(wall)
            assert views[-1].is_kept_in(view_of(wall), self.drops_oldest)
        writes = list(wall.chip.writes)
        self._play_on(wall)
        if not cuts_left:
            return
        # One write of the start, which clears up after the cut, and one of the retry.
        spans = [span for span in (range(starting), range(starting, len(writes))) if span]
        chosen = [self.chance.choice(s) for s in spans if self.chance.random() < sized(0.2, 0.5)]
        for place, cut in cuts_of(image, writes[: max(chosen, default=-1) + 1], self.chance, 1):
            if place in chosen:
                self.counts["cuts in recovery"] += 1
                # A state that one power-on has shown must survive the next.
                allowed = [views[places[0]]] if place < starting else views[places[0] :]
                again = retry if allowed[-1] is views[-1] else None
                self._recover(cut, allowed, again, cuts_left - 1)

    def _play_on(self, wall):
        """Play on through a fold, which meets whatever the cut left half done."""
        send(wall, "set", settings={"mode": "refereed", "volume": "1"})
        if not wall.match:
            send(wall, "start", game="x01")
        send(wall, "tag", key="long", text=LONG_TEXT)
        send(wall, "start", game="x01 start=301", players="Eve, Fay")
        send(wall, "move", move="T20")
        played = view_of(wall)
        assert played.is_kept_in(view_of(wall.power_on()), self.drops_oldest)
        assert wall.scores == [241, 301]


@pytest.fixture(name="plug")
def plug_fixture(request, monkeypatch):
    """A retried match gets the same id, and every run the same bytes."""
    names = random.Random(0)
    monkeypatch.setattr(secrets, "token_hex", lambda count: names.randbytes(count).hex())
    monkeypatch.setattr(VirtualBoard, "random_bytes", lambda _, count: bytes(count))
    plug = Plug(request.node.name, build="none")
    yield plug
    print(dict(plug.counts))


def grow(wall, segments):
    """Short matches with long tags, which fill segments quickly."""
    for _ in range(segments):
        send(wall, "start", game="x01")
        for _ in range(15):
            send(wall, "tag", key="note", text=LONG_TEXT)


def listing(plug, folder):
    return set(plug.wall.board.files.folder(folder))
