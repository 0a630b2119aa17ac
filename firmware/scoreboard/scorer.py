"""The match in play, kept in step with the journal."""

from binascii import crc32, hexlify

from scoreboard import ticks
from scoreboard.overlays import forget
from scoreboard.rules.catalogue import format_game
from scoreboard.rules.match import Match
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import DEFAULT_SIDES, format_sides
from scoreboard.storage import entries
from scoreboard.storage.pages import LONGEST_GAP, TAG
from scoreboard.storage.snapshots import Snapshots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scoreboard.hal import Board
    from scoreboard.rules.match import Start
    from scoreboard.rules.notation import Move
    from scoreboard.storage.entries import Entry
    from scoreboard.storage.journal import Journal

_WARNINGS = {"low": "memory nearly full: pull the logs", "lost": "memory full: old logs were lost"}


class Scorer:
    """Each act is refereed, then shown, then written; it returns only once it is on flash.

    `on_change` hears of each move before it is written. It gets None when a match has been started
    or rebuilt. `trouble` says why a match could not be resumed, and `house` has the owner's values
    for options that a new match does not give. `notice` is for the panel, which clears it.

    `before_start` is the last chance to look at a match that another is about to replace, and
    is told whether a host asked for that.
    Given `aside`, the match on flash is not resumed, and that is why.
    """

    def __init__(
        self,
        board: "Board",
        journal: "Journal",
        on_change: "Callable[[Move | None], None]",
        aside: str = "",
    ) -> None:
        self.journal = journal
        self.match: Match | None = None
        self.trouble = self.notice = ""
        self._board = board
        self._on_change = on_change
        self.before_start: Callable[[bool], None] | None = None
        self.house: dict[str, str] = {}
        self.is_house_damaged = False
        self._written_at = board.ticks_ms()
        self._snapshots = Snapshots(board, journal)
        self._resume(aside)
        # A warning is given only while this is the last record: at power-on, or before a match.
        self._warns_at = -1 if self.trouble else journal.last

    def start(
        self,
        game: str,
        players: str | None,
        from_host: bool = False,
        tags: dict[str, str] | None = None,
    ) -> None:
        """With no players given, the sides that last started a match play again."""
        if players is None:
            players = format_sides(self.match.first_sides) if self.match else DEFAULT_SIDES
        if self.before_start:
            self.before_start(from_host)
        self._start(self._new_id(), game, players, from_host, tags or {})

    def name_sides(self, players: str, from_host: bool = False) -> None:
        """Give other sides to a match in which nothing has happened. It keeps its id."""
        if not self.match or self.journal.match != self.journal.last:
            raise RefusalError("a players line goes directly after its game line")
        game = format_game(self.match.rules, self.match.options)
        self._start(self._snapshots.match_id, game, players, from_host, {})

    def play(self, move: "Move", from_host: bool = False) -> None:
        match = self.require_match()
        game = match.game
        try:
            match.play(move)
        except RefusalError:
            if match.game is not game:
                self._go_back()  # It was being rebuilt, from records that make no sense.
            raise
        self._on_change(move)
        self._write(entries.move_entry(move), from_host)

    def tag(self, key: str, text: str, from_host: bool = False) -> None:
        match = self.require_match()
        self._write(entries.tag_entry(key, text), from_host)
        match.tags[key] = text

    def do_upkeep(self) -> None:
        """Work for an idle moment, which would otherwise hold up a move, an undo or a power-on."""
        now = self._board.ticks_ms()
        self._written_at = ticks.no_older(self._written_at, now, 100 * LONGEST_GAP)
        journal = self.journal
        journal.fold_if_full()
        if self._warns_at == journal.last:
            self._warns_at = -1
            self.notice = self.notice or _WARNINGS.get(journal.free_space(), "")
        forget("scoreboard.features.files")
        forget("scoreboard.features.resume.reading")
        if self.match:
            self.match.prepare_undo()
            try:
                self._snapshots.keep_up(self.match)
            except OSError:
                pass  # They are only a cache.

    def require_match(self) -> Match:
        if not self.match:
            raise RefusalError("no match is in play: start one, like 'game x01'")
        return self.match

    def _start(
        self, match_id: str, game: str, players: str, from_host: bool, tags: dict[str, str]
    ) -> None:
        date = self._board.time()[:10]
        match = self._open(match_id, game, players, date, self.house)
        match.tags.update(tags)
        self._on_change(None)
        # The rules' own defaults never change, so they need no room on flash.
        game = format_game(match.rules, match.options, defaults=False)
        self._write(
            entries.match_entry(match_id, game, format_sides(match.first_sides), date), from_host
        )
        for key in sorted(tags):
            self.tag(key, tags[key], from_host)
        self._warns_at = self.journal.last
        self.trouble = ""

    def _open(
        self, match_id: str, game: str, players: str, date: str, house: dict[str, str]
    ) -> Match:
        self.match = Match(game, players, self._recall, house, self._starts)
        self.match.tags.update(id=match_id, board=self._board.name)
        if date:
            self.match.tags["date"] = date
        self._snapshots.match_id = match_id
        return self.match

    def _new_id(self) -> str:
        # Half of it stays distinct even if the chip's random source does not.
        place = crc32(self._board.name.encode(), self.journal.last + 1) & 0xFFFFFFFF
        return "%08x" % place + hexlify(self._board.random_bytes(entries.ID_BYTES - 4)).decode()

    def _write(self, entry: "Entry", from_host: bool) -> None:
        now = self._board.ticks_ms()
        waited = ticks.between(self._written_at, now)
        try:
            self.journal.append(entry[0], entry[1], min(waited // 100, LONGEST_GAP), from_host)
        except OSError:
            if entry[0] != TAG:
                self._go_back()
            raise RefusalError("not saved: the flash is full or faulty")
        self._written_at = (now - waited % 100) & ticks.MASK

    def _go_back(self) -> None:
        """What is shown must be what a power cut would bring back."""
        self._resume()
        self._on_change(None)

    def _resume(self, aside: str = "") -> None:
        journal, self.match = self.journal, None
        try:
            if aside and journal.match:
                raise RefusalError(aside)
            if journal.match or journal.damaged:
                from scoreboard.features.resume.reading import heading, resume

                match_id, game, players, date = heading(journal)
                resume(self._open(match_id, game, players, date, {}), journal)
                if journal.damaged:
                    self.notice = "the log is damaged: the score is right"
        except RefusalError as refusal:
            self.match = None
            self.trouble = "match not resumed: %s" % refusal

    def _starts(self, reach: int | None) -> "Iterator[Start]":
        from scoreboard.features.resume.reading import starts

        return starts(self._snapshots, self.require_match(), reach)

    def _recall(self) -> "Iterator[Move | bytes]":
        from scoreboard.features.resume.reading import recall

        return recall(self.journal, self.require_match(), self.journal.match)
