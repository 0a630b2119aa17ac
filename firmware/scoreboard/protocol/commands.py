"""What each request does."""

from scoreboard import __version__, ticks
from scoreboard.overlays import forget
from scoreboard.protocol.request import DeclinedError, after_a_move
from scoreboard.rules.catalogue import format_game
from scoreboard.rules.notation import UNDO, read_move
from scoreboard.rules.refusal import quote
from scoreboard.storage import entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.features.backup.requests import Backups
    from scoreboard.features.diagnostics.contact_monitor import Watch
    from scoreboard.features.replay.requests import Replays
    from scoreboard.hal import Board
    from scoreboard.protocol.request import Reply, Request
    from scoreboard.protocol.seldom import Seldom
    from scoreboard.scorer import Scorer
    from scoreboard.settings import Settings
    from scoreboard.storage.entries import Entry
    from scoreboard.storage.journal import Journal
    from scoreboard.ui.console import Console

_MOST_RECORDS = 32
_MOST_RECORD_BYTES = 600
_LONGEST_WAIT_MS = 60_000
_TAGS_REMEMBERED = 16


class Commands:
    """The verb `status` is answered by `_do_status`, and so for each. `seldom.py` has more."""

    VERBS = ("hello", "status", "move", "sheet", "records")

    def __init__(
        self,
        board: "Board",
        scorer: "Scorer",
        settings: "Settings",
        new_watch: "Callable[[], Watch]",
        console: "Console",
    ) -> None:
        self._replays: Replays | None = None
        self.backups: Backups | None = None
        self.watch: Watch | None = None
        self.console = console
        self.new_watch = new_watch
        self.board = board
        self.scorer = scorer
        self._journal = scorer.journal
        self.settings = settings
        # What the power-on found wrong in littlefs's own records or the firmware.
        self.flaw = ""
        # (record number, the tag of the request that made it), since power-on.
        self._authors: list[tuple[int, str]] = []

    def must_wait(self, request: "Request", now: int) -> bool:
        if request.verb != "records":
            return False
        journal = self._journal_for(request)
        if not journal or request.number("after") != journal.last:
            return False
        wait = min(request.number("wait", 0), _LONGEST_WAIT_MS)
        return ticks.between(request.arrived, now) < wait

    def answer(self, request: "Request") -> "Reply":
        if "time" in request.arguments:
            from scoreboard.features.clock import check_time

            forget("scoreboard.features.clock")
            self.board.set_time(check_time(request.text("time")))
        part: Commands | Replays | Backups | Seldom = self
        verb = request.verb
        if verb.startswith("replay-"):
            part, verb = self._load_replays(), verb[7:]
        elif verb.startswith("backup-") or verb.startswith("restore-"):  # noqa: PIE810
            part, verb = self._load_backups(request.arrived), verb.replace("-", "_")
        elif verb not in self.VERBS:
            from scoreboard.protocol import seldom

            part, verb = seldom.Seldom(self), verb.replace("-", "_")
            if not self.watch:  # A watch asks many times a second.
                forget("scoreboard.protocol.seldom")
        # Names are matched against a list, since looking one up would keep it in memory for good.
        if verb not in part.VERBS:
            raise DeclinedError("unknown-verb", "no request %s" % quote(request.verb))
        reply: Reply = getattr(part, "_do_" + verb)(request)
        forget("scoreboard.features.files")
        return reply

    def expire(self, now: int) -> None:
        """There is no connection to close, so what a host set going ends when it stops asking."""
        if self._replays and self._replays.has_lapsed(now):
            self._replays = None
            forget("scoreboard.features.replay.requests")
        if self.watch and self.watch.has_lapsed(now):
            self.watch = None
            forget("scoreboard.protocol.seldom")
        if self.backups and self.backups.has_lapsed(now):
            self.backups = None
            forget("scoreboard.features.backup.requests")
            forget("scoreboard.features.backup.restoring")

    def is_learning(self) -> bool:
        return bool(self.watch and self.watch.prompt)

    def _journal_for(self, request: "Request") -> "Journal | None":
        if request.arguments.get("raw") is not True:
            return self._journal
        return self.console.raw.journal if self.console.raw else None

    def _written(self) -> "Journal":
        """The journal that a move would go to."""
        return self.console.raw.journal if self.console.raw else self._journal

    def _load_replays(self) -> "Replays":
        # Most boards never replay, and need not spend heap on it.
        from scoreboard.features.replay.requests import Replays

        self._replays = self._replays or Replays(self.console.show_replay)
        return self._replays

    def _load_backups(self, now: int) -> "Backups":
        from scoreboard.features.backup.requests import Backups

        self.backups = self.backups or Backups(self.board.files, self._journal, now)
        self.backups.used_at = now
        return self.backups

    def _do_hello(self, request: "Request") -> "Reply":
        return {
            "version": __version__,
            "board": self.board.name,
            "platform": self.board.platform,
            "build": self.settings.values["build"],
            "first": self._journal.first(),
            "last": self._journal.last,
            "match": self._journal.match,
            "raw": self.console.raw.journal.last if self.console.raw else None,
            "heap": self.board.collect(),
        }

    def _do_status(self, request: "Request") -> "Reply":
        match = self.scorer.match
        return {
            "last": self._written().last,
            "game": format_game(match.rules, match.options) if match else None,
            "match": match.summary() if match else None,
            "dartboard": "raw" if self.console.raw else self.console.gate.state,
            "trouble": None if match else self.scorer.trouble or None,
            "room": self._journal.free_space(),
            "damaged": {
                "log": self._written().damaged,
                "settings": self.settings.damaged,
                "house": self.scorer.is_house_damaged,
            },
            "flaw": self.flaw or None,
        }

    def _do_sheet(self, request: "Request") -> "Reply":
        match = self.scorer.require_match()
        return dict(match.sheet(), rows=[]) if match.game.is_secret() else match.sheet()

    def _do_move(self, request: "Request") -> "Reply":
        move = read_move(request.text("move"))
        raw = self.console.raw
        if raw and (isinstance(move, int) or move == UNDO):
            from scoreboard.storage.raw import entry_for

            what = move if isinstance(move, int) else "undo"
            number = self.write_once(request, entry_for(what), raw.note, what)
            return {"record": number, "state": None, "mid_turn": True}
        self.refuse_if_raw()
        number = self.write_once(request, entries.move_entry(move), self.scorer.play, move)
        return after_a_move(self.scorer.match, number)

    def _do_records(self, request: "Request") -> "Reply":
        journal = self._journal_for(request)
        if not journal:
            raise DeclinedError("refused", "the scoreboard is not in raw mode")
        records = []
        size = 0
        for number, kind, _, tenths, payload in journal.records(request.number("after")):
            try:
                records.append([number, tenths] + journal.in_words(kind, payload))
            except ValueError:
                journal.damaged = True  # It makes no sense, so it leaves a gap too.
                continue
            size += len(payload)
            if len(records) == _MOST_RECORDS or size >= _MOST_RECORD_BYTES:
                break
        return {"last": journal.last, "records": records}

    def refuse_if_raw(self) -> None:
        if self.console.raw:
            raise DeclinedError("refused", "in raw mode a scoreboard takes only darts and undo")

    def write_once(
        self, request: "Request", entry: "Entry", act: "Callable[..., None]", *arguments: object
    ) -> int:
        """Act only if the record that the request follows is the last. A retry is told `ok`.

        After its arguments, `act` is told that this was sent over serial.
        """
        number, last = request.number("after") + 1, self._written().last
        if number == last + 1:
            act(*arguments, True)
            self._authors = self._authors[1 - _TAGS_REMEMBERED :] + [(number, request.tag)]
        else:
            from scoreboard.protocol.seldom import require_retry

            forget("scoreboard.protocol.seldom")
            require_retry(request, entry, self._written(), self._authors)
        return number
