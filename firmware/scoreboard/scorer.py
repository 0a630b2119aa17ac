"""The match in play and its journal.

An action takes two calls. `play` or `start` has the rules check it and changes the match in
memory, and `save` then writes it to flash. The app draws in between, so that the LEDs never wait
for a flash erase.
"""

from binascii import crc32, hexlify
from typing import Any

from scoreboard import overlays, ticks
from scoreboard.hal import Board
from scoreboard.rules.game import format_game
from scoreboard.rules.match import Match
from scoreboard.rules.notation import Move
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import DEFAULT_SIDES, format_sides
from scoreboard.settings import Settings
from scoreboard.storage import entries
from scoreboard.storage.entries import Entry
from scoreboard.storage.journal import NOT_SAVED, Journal
from scoreboard.storage.pages import LONGEST_GAP
from scoreboard.storage.raw import RawJournal
from scoreboard.storage.snapshots import Snapshots

_WARNINGS = {"low": "memory nearly full: pull the logs", "lost": "memory full: old logs were lost"}


class Scorer:
    """Referees the match in play, and keeps it in step with the journal.

    It resumes the journal's last match, unless `skip_reason` gives a reason not to.
    """

    def __init__(self, board: Board, settings: Settings, skip_reason: str = "") -> None:
        self.board = board
        self.settings = settings
        self.journal = Journal(board.files)
        self.match: Match | None = None
        # In raw mode, darts and buttons go to this journal and the match is left alone.
        self.raw: RawJournal | None = None
        # What the UI has yet to show: moves, and None where a match was started or rebuilt.
        self.changes: list[Move | None] = []
        # A message for the UI to show when it is free.
        self.notice = ""
        # Why the last match could not be resumed, if it could not.
        self.resume_problem = ""
        self.is_house_damaged = False
        # The record with which the match was over when its result was last recorded, or 0.
        self.result_recorded_at = 0
        # The record that was last when the board last asked who was nearest the bull.
        self.bull_after: int | None = None
        # (entry, whether it came from a host) for each record that `save` has yet to write.
        self.unsaved: list[tuple[Entry, bool]] = []
        self._written_at = board.ticks_ms()
        self._snapshots = Snapshots(board, self.journal)
        self._resume(skip_reason)
        # A full flash is warned of only while this is the last record, so never in mid-match.
        self._warns_at = -1 if self.resume_problem else self.journal.last

    def require_match(self) -> Match:
        if not self.match:
            raise RefusalError("no match is in play: start one, like 'game x01'")
        return self.match

    def is_under_way(self) -> bool:
        """Whether a match has had a move and is not over."""
        return bool(self.match and self.match.game.winners is None and self.match.count())

    def finished_at(self) -> int:
        """The journal's last record if the match is over, and otherwise 0."""
        return self.journal.last if self.match and self.match.game.winners is not None else 0

    def game_again(self) -> str:
        """The `game` for a `start` that keeps all the match's options, whatever the house's are."""
        match = self.require_match()
        return format_game(match.rules, match.options, True, self.settings.house_options)

    def start(
        self,
        game: str,
        players: str | None,
        from_host: bool = False,
        tags: dict[str, str] | None = None,
    ) -> None:
        """Start a match. With no players given, the sides of the last match play again."""
        self.save()
        if players is None:
            players = format_sides(self.match.first_sides) if self.match else DEFAULT_SIDES
        if self.match and self.result_recorded_at != self.journal.last:
            overlays.find("record_result")(self)
        self.result_recorded_at = 0
        # Collect first, so that loading the game does not fragment the heap.
        overlays.unload_features(self.board)
        self._start(self._new_id(), game, players, from_host, tags or {})

    def name_sides(self, players: str, from_host: bool = False) -> None:
        """Give other sides to a match in which nothing has happened. It keeps its id."""
        if not self.match or self.journal.match != self.journal.last:
            raise RefusalError("a players line goes directly after its game line")
        game = self.game_again()
        self._start(self._snapshots.match_id, game, players, from_host, {})

    def play(self, move: Move, from_host: bool = False) -> None:
        match = self.require_match()
        game = match.game
        try:
            match.play(move)
        except RefusalError:
            if match.game is not game:
                self._revert()  # An undo was rebuilding the match from records that are damaged.
            raise
        self.changes.append(move)
        self.unsaved.append((entries.move_entry(move), from_host))

    def tag(self, key: str, text: str, from_host: bool = False) -> None:
        """Tag the match. There is nothing to draw, so the tag is saved at once."""
        match = self.require_match()
        self.save()
        self._write(entries.tag_entry(key, text), from_host)
        match.tags[key] = text

    def note_raw(self, what: int | str, from_host: bool = False) -> None:
        """Record a dart or a button's name in raw mode. It is saved at once."""
        assert self.raw
        self.raw.record(what, self.board.ticks_ms(), from_host)
        self.changes.append(what if isinstance(what, int) else (what,))

    def save(self) -> None:
        """Write what is unsaved. If that fails, go back to the match on flash and refuse."""
        try:
            while self.unsaved:
                self._write(*self.unsaved.pop(0))
        except RefusalError:
            self._revert()
            raise

    def do_upkeep(self) -> None:
        """Do now, while idle, what would otherwise delay a move, an undo or a power-on."""
        now, journal = self.board.ticks_ms(), self.journal
        self._written_at = ticks.no_older(self._written_at, now, 100 * LONGEST_GAP)
        journal.fold_if_full()
        if self._warns_at == journal.last:
            self._warns_at = -1
            self.notice = self.notice or _WARNINGS.get(journal.free_space(), "")
        if self.match:
            self.match.prepare_undo()
            try:
                self._snapshots.update(self.match)
            except OSError:
                pass  # Snapshots are only a cache.
        if self.raw:
            self.raw.do_upkeep(now)

    def _start(
        self, match_id: str, game: str, players: str, from_host: bool, tags: dict[str, str]
    ) -> None:
        date = self.board.time()[:10]
        match = self._open(match_id, game, players, date, self.settings.house_options)
        match.tags.update(tags)
        # The rules' own defaults never change, so they need not be stored.
        game = format_game(match.rules, match.options, defaults=False)
        heading = entries.match_entry(match_id, game, format_sides(match.first_sides), date)
        for entry in [heading] + [entries.tag_entry(key, tags[key]) for key in sorted(tags)]:
            self.unsaved.append((entry, from_host))
        self.changes.append(None)
        self._warns_at = self.journal.last + len(self.unsaved)
        self.resume_problem = ""

    def _open(
        self, match_id: str, game: str, players: str, date: str, house: dict[str, str]
    ) -> Match:
        self.match = Match(game, players, self._recall, house, self._starts)
        self.match.tags.update(id=match_id, board=self.board.name)
        if date:
            self.match.tags["date"] = date
        self._snapshots.match_id = match_id
        return self.match

    def _new_id(self) -> str:
        # The first half is unique even if the chip's random source repeats itself.
        place = crc32(self.board.name.encode(), self.journal.last + 1) & 0xFFFFFFFF
        return "%08x" % place + hexlify(self.board.random_bytes(entries.ID_BYTES - 4)).decode()

    def _write(self, entry: Entry, from_host: bool) -> None:
        now = self.board.ticks_ms()
        waited = ticks.between(self._written_at, now)
        try:
            self.journal.append(entry[0], entry[1], min(waited // 100, LONGEST_GAP), from_host)
        except OSError:
            raise RefusalError(NOT_SAVED)
        self._written_at = (now - waited % 100) & ticks.MASK

    def _revert(self) -> None:
        """Go back to the match on flash: the display must show what a power cut would restore."""
        self.unsaved = []
        self._resume()
        self.changes = [None]

    def _resume(self, skip_reason: str = "") -> None:
        journal, self.match = self.journal, None
        try:
            if skip_reason and journal.match:
                raise RefusalError(skip_reason)
            if journal.match or journal.damaged:
                match_id, game, players, date = overlays.find("read_heading")(journal)
                overlays.find("resume")(self._open(match_id, game, players, date, {}), journal)
                if journal.damaged:
                    self.notice = "the log is damaged: the score is right"
        except RefusalError as refusal:
            self.match = None
            self.resume_problem = "match not resumed: %s" % refusal

    # The match calls these two to read moves that are no longer in its memory.

    def _starts(self, oldest: int | None) -> Any:
        self.save()
        return overlays.find("starts")(self._snapshots, self.require_match(), oldest)

    def _recall(self) -> Any:
        self.save()
        return overlays.find("recall")(self.journal, self.require_match(), self.journal.match)
