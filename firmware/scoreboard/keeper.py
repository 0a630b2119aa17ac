"""The match in play, kept in step with the journal."""

from binascii import crc32, hexlify

from . import ticks
from .journal import entries
from .journal.pages import LONGEST_GAP, TAG
from .journal.snapshots import Snapshots
from .rules.catalogue import spell_game
from .rules.match import Match
from .rules.modules import forget
from .rules.refusal import RefusalError
from .rules.sides import DEFAULT_SIDES, spell_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .journal.entries import Entry
    from .journal.journal import Journal
    from .parts import Board
    from .rules.match import Start
    from .rules.notation import Move

_WARNINGS = {"low": "memory nearly full: pull the logs", "lost": "memory full: old logs were lost"}


class Keeper:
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
        self, game: str, players: str | None, sent: bool = False, tags: dict[str, str] | None = None
    ) -> None:
        """With no players given, the sides that last started a match play again."""
        if players is None:
            players = spell_sides(self.match.first_sides) if self.match else DEFAULT_SIDES
        if self.before_start:
            self.before_start(sent)
        self._start(self._new_id(), game, players, sent, tags or {})

    def name_sides(self, players: str, sent: bool = False) -> None:
        """Give other sides to a match in which nothing has happened. It keeps its id."""
        if not self.match or self.journal.match != self.journal.last:
            raise RefusalError("a players line goes directly after its game line")
        game = spell_game(self.match.rules, self.match.options)
        self._start(self._snapshots.match_id, game, players, sent, {})

    def play(self, move: "Move", sent: bool = False) -> None:
        match = self.require_match()
        game = match.game
        try:
            match.play(move)
        except RefusalError:
            if match.game is not game:
                self._go_back()  # It was being rebuilt, from records that make no sense.
            raise
        self._on_change(move)
        self._write(entries.move_entry(move), sent)

    def tag(self, key: str, text: str, sent: bool = False) -> None:
        match = self.require_match()
        self._write(entries.tag_entry(key, text), sent)
        match.tags[key] = text

    def tidy(self) -> None:
        """Work for an idle moment, which would otherwise hold up a move, an undo or a power-on."""
        now = self._board.ticks_ms()
        self._written_at = ticks.no_older(self._written_at, now, 100 * LONGEST_GAP)
        journal = self.journal
        journal.tidy()
        if self._warns_at == journal.last:
            self._warns_at = -1
            self.notice = self.notice or _WARNINGS.get(journal.room(), "")
        forget("scoreboard.journal.care")
        forget("scoreboard.journal.resuming")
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
        self, match_id: str, game: str, players: str, sent: bool, tags: dict[str, str]
    ) -> None:
        date = self._board.time()[:10]
        match = self._open(match_id, game, players, date, self.house)
        match.tags.update(tags)
        self._on_change(None)
        # The rules' own defaults never change, so they need no room on flash.
        game = spell_game(match.rules, match.options, defaults=False)
        self._write(entries.match_entry(match_id, game, spell_sides(match.first_sides), date), sent)
        for key in sorted(tags):
            self.tag(key, tags[key], sent)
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

    def _write(self, entry: "Entry", sent: bool) -> None:
        now = self._board.ticks_ms()
        waited = ticks.between(self._written_at, now)
        try:
            self.journal.append(entry[0], entry[1], min(waited // 100, LONGEST_GAP), sent)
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
                from .journal.resuming import heading, resume

                match_id, game, players, date = heading(journal)
                resume(self._open(match_id, game, players, date, {}), journal)
                if journal.damaged:
                    self.notice = "the log is damaged: the score is right"
        except RefusalError as refusal:
            self.match = None
            self.trouble = "match not resumed: %s" % refusal

    def _starts(self, reach: int | None) -> "Iterator[Start]":
        from .journal.resuming import starts

        return starts(self._snapshots, self.require_match(), reach)

    def _recall(self) -> "Iterator[Move | bytes]":
        from .journal.resuming import recall

        return recall(self.journal, self.require_match(), self.journal.match)
