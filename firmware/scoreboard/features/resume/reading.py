"""Read the match in play back from flash: at power-on, and for an undo that reaches far."""

import json

from scoreboard.rules.notation import UNDO, read_move
from scoreboard.rules.refusal import RefusalError
from scoreboard.storage import entries
from scoreboard.storage.pages import DART, MATCH, MOVE, TAG
from scoreboard.storage.snapshots import EVERY, FOLDER, KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from scoreboard.rules.game import Game
    from scoreboard.rules.match import Match, Start
    from scoreboard.rules.notation import Move
    from scoreboard.storage.journal import Journal
    from scoreboard.storage.snapshots import Snapshots

_DAMAGED = "the log is damaged"
_ANY_REACH = 0x1FFFFFFF


def read_heading(journal: "Journal") -> list[str]:
    """[id, game, players, date] of the match in play."""
    for number, kind, _, _, payload in journal.records(journal.match - 1):
        if (number, kind) == (journal.match, MATCH):
            try:
                return (entries.read_match(payload) + [""])[:4]
            except ValueError:
                pass
        break
    raise _damage_in(journal)


def resume(match: "Match", journal: "Journal") -> None:
    try:
        match.resume()
    except RefusalError:
        if not journal.damaged:
            raise
        match.resume(_ANY_REACH)  # The very latest snapshot may be past the damage.


def recall(journal: "Journal", match: "Match", after: int, last: int = 0) -> "Iterator[Any]":
    """The match's moves after that record. Its tags are picked up on the way.

    Given the `last` record to read, it leaves the tags alone, and gives None for what is no move.
    """
    if after == last:
        return
    tags = {}
    try:
        for number, kind, _, _, payload in journal.records(after):
            if number != after + 1 or kind == MATCH:
                break
            if kind == DART:
                # Most darts are plainly sound, and a call for each would slow a power-on.
                [dart] = payload
                yield dart if 32 < dart < 192 and 0 < dart & 31 < 21 else entries.read_dart(payload)
            elif kind == MOVE:
                if max(payload) > 127:
                    payload.decode()  # Making a string is slow, so only now is it checked.
                if payload == b"undo":
                    yield UNDO
                else:
                    yield read_move(payload.decode()) if payload[:4] == b"fix " else payload
            elif last:
                yield None
            elif kind == TAG:
                key, text = entries.read_tag(payload)
                tags[key] = text
            if number == last:
                return
            after = number
    except ValueError:
        pass  # It has a good check and makes no sense.
    if after != journal.last:
        raise _damage_in(journal)
    match.tags.update(tags)


def starts(snapshots: "Snapshots", match: "Match", reach: int | None) -> "Iterator[Start]":
    """From snapshots of at most `reach` moves, the best first, until one serves.

    With no `reach` the match is being resumed, and is given the tags that it then had.
    """
    journal = snapshots.journal
    first, last = journal.match, journal.last
    held = [pair for pair in snapshots.held if first < pair[0] <= last]
    if reach is not None:
        held = [pair for pair in held if pair[1] <= reach]
    elif held:
        # From the one before the newest, the latest moves are at hand to be undone.
        before = held[-2][0] if held[1:] else first
        if last - held[-1][0] < EVERY and last - before < 3 * EVERY:
            held.pop()
    is_in_play = reach not in (None, _ANY_REACH)
    if is_in_play:
        from scoreboard.features.resume.rewinding import Rebuild

    for record, moves in reversed(held):
        if found := _read(snapshots, match, record, moves):
            tags, game, waiting, fixed_at = found
            base = moves + 1 - len(waiting) if waiting else moves
            if not is_in_play:
                match.tags.update(tags)
                since = lambda after=record: recall(journal, match, after)  # noqa: E731
                yield base, game, waiting, fixed_at, since, None
                continue
            rebuild = Rebuild(snapshots, match, record, recall)
            yield base, game, waiting, fixed_at, rebuild.moves, rebuild.note
        snapshots.held.remove((record, moves))
    if is_in_play:
        rebuild = Rebuild(snapshots, match, first, recall)
        yield 0, None, [], -1, rebuild.moves, rebuild.note


def _read(
    snapshots: "Snapshots", match: "Match", record: int, moves: int
) -> "tuple[dict[str, str], Game, list[Move], int] | None":
    data = snapshots.journal.read(FOLDER + "/" + snapshots.name(record, moves))
    if data[:8] != snapshots.seal(record, moves, data[8:]):
        return None
    # Only one that a rebuild left has the last two.
    tags, state, waiting, fixed_at = (json.loads(data[8:]) + [[], -1])[:4]
    game = object.__new__(match.rules)
    for key, value in state.items():
        setattr(game, key, _restored(value))
    if game.sides == match.first_sides:
        game.sides = list(match.first_sides)  # The names are then in memory only once.
    for place, move in enumerate(waiting):
        if isinstance(move, str):
            waiting[place] = read_move(move)
    return tags, game, waiting, fixed_at


def _restored(value: "Any") -> "Any":
    if type(value) is not list:
        return value
    # A comprehension would double the calls on the stack.
    items = []
    for item in value[1:]:
        items.append(_restored(item))
    return KINDS[value[0]](items)


def _damage_in(journal: "Journal") -> RefusalError:
    journal.damaged = True
    return RefusalError(_DAMAGED)
