"""The requests that a host seldom makes. This is in memory only while one is answered."""

from binascii import crc32

from scoreboard.features.files.checked_file import NIGHT
from scoreboard.overlays import forget
from scoreboard.protocol.request import DeclinedError, after_a_move
from scoreboard.rules.refusal import RefusalError
from scoreboard.storage import entries
from scoreboard.storage.pages import MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.protocol.commands import Commands
    from scoreboard.protocol.request import Reply, Request
    from scoreboard.storage.entries import Entry
    from scoreboard.storage.journal import Journal

_MOST_TAGS = 32
_TAG_BYTES = 2000
# With its share of a page's header and of a match's record.
_BYTES_A_DART = 7


def _size(text: str) -> int:
    """About what it takes in a reply, where a control character is spelt out."""
    return sum(6 if byte < 32 else 1 for byte in text.encode())


class Seldom:
    VERBS = (
        "clock",
        "start",
        "players",
        "tag",
        "contacts",
        "get",
        "set",
        "room",
        "pulled",
        "crash",
        "night",
        "night_do",
    )

    def __init__(self, commands: "Commands") -> None:
        self._commands = commands
        self._scorer = commands.scorer

    def _do_clock(self, request: "Request") -> "Reply":
        return {"time": self._commands.board.time() or None}

    def _do_start(self, request: "Request") -> "Reply":
        game, players = request.text("game"), request.optional_text("players")
        match = self._scorer.match
        if match and "night" not in match.tags and self._scorer.journal.read(NIGHT):
            from scoreboard.features.nights.running import tonight

            try:
                tonight(self._commands.console)  # The plug may have kept a game from its tags.
            except RefusalError as refusal:
                self._scorer.notice = str(refusal)
        return self._once(request, (MATCH, b""), self._scorer.start, game, players)

    def _do_players(self, request: "Request") -> "Reply":
        return self._once(request, (MATCH, b""), self._scorer.name_sides, request.text("players"))

    def _do_tag(self, request: "Request") -> "Reply":
        key, text = request.key_and_text()
        return self._once(request, entries.tag_entry(key, text), self._tag, key, text)

    def _tag(self, key: str, text: str, from_host: bool) -> None:
        """Tags stay in memory, so a board takes only so much."""
        tags = self._scorer.require_match().tags
        others = [_size(name + held) for name, held in tags.items() if name != key]
        if sum(others) + _size(key + text) > _TAG_BYTES or len(others) >= _MOST_TAGS:
            limits = (_MOST_TAGS, _TAG_BYTES)
            raise RefusalError("a scoreboard holds %d tags, %d bytes in all" % limits)
        self._scorer.tag(key, text, from_host)

    def _do_contacts(self, request: "Request") -> "Reply":
        commands = self._commands
        commands.watch = commands.watch or commands.new_watch()
        return commands.watch.answer(request)

    def _do_get(self, request: "Request") -> "Reply":
        return {"settings": self._commands.settings.values}

    def _do_set(self, request: "Request") -> "Reply":
        if "settings" in request.arguments:
            self._commands.settings.change_all(request.texts("settings"))
        else:
            self._commands.settings.change(request.text("key"), request.text("value"))
        return self._do_get(request)

    def _do_room(self, request: "Request") -> "Reply":
        from scoreboard.features.files.free_space import spare_bytes
        from scoreboard.features.files.pull_mark import pulled_to

        journal = self._scorer.journal
        try:
            darts = spare_bytes(journal) // _BYTES_A_DART
        except OSError:
            darts = 0  # A damaged file can keep littlefs from counting, and a pull must go on.
        return {"pulled": pulled_to(journal), "darts": darts}

    def _do_pulled(self, request: "Request") -> "Reply":
        from scoreboard.features.files.free_space import write_with_eviction
        from scoreboard.features.files.pull_mark import write_mark

        journal = self._scorer.journal
        match, last, match_id = request.number("match"), request.number("last"), request.text("id")
        # A restore may have put another journal here since the host read it.
        for number, kind, _, _, payload in journal.records(match - 1):
            is_same = (number, kind) == (match, MATCH) and entries.id_of(payload) == match_id
            if is_same and match <= last <= journal.last:
                write_with_eviction(lambda: write_mark(journal, match, last), journal.files)
                return {}
            break
        raise DeclinedError("stale", "the journal is not the one that was pulled", journal.last)

    def _do_crash(self, request: "Request") -> "Reply":
        from scoreboard.features.recovery.crash_notes import answer

        forget("scoreboard.features.recovery.crash_notes")
        return answer(self._commands.board.files, request)

    def _do_night(self, request: "Request") -> "Reply":
        stored, match = self._scorer.journal.read(NIGHT), self._scorer.match
        if not stored:
            return {"night": None}
        # Describing it is slow, and a display asks again and again.
        is_over = match and match.game.winners is not None
        record = self._scorer.journal.last if is_over else self._scorer.journal.match
        check = "%08x" % (crc32(stored, record) & 0xFFFFFFFF)
        if request.optional_text("unless") == check:
            return {"check": check}
        del stored
        self._make_room()
        from scoreboard.features.nights.status_request import describe

        forget("scoreboard.features.nights.status_request")
        reply = {"night": describe(self._commands.console), "check": check}
        del describe
        self._make_room()
        return reply

    def _do_night_do(self, request: "Request") -> "Reply":
        self._commands.refuse_if_raw()
        self._make_room()
        from scoreboard.features.nights.action_requests import act

        forget("scoreboard.features.nights.action_requests")
        if job := act(self._commands.console, request):
            job[0](*job[1:])
        return {}

    def _make_room(self) -> None:
        """A night's code and its reply each need heap in large pieces."""
        self._commands.console.forget_unused()
        self._commands.board.collect()

    def _once(
        self, request: "Request", entry: "Entry", act: "Callable[..., None]", *arguments: object
    ) -> "Reply":
        self._commands.refuse_if_raw()
        number = self._commands.write_once(request, entry, act, *arguments)
        return after_a_move(self._scorer.match, number)


def require_retry(
    request: "Request", entry: "Entry", journal: "Journal", authors: list[tuple[int, str]]
) -> None:
    """The record after `after` must be this request's own. After a restart its content says."""
    number = request.number("after") + 1
    # Raw mode's numbers are its own, so one number may have had two authors.
    tags = [tag for made, tag in authors if made == number]
    if not tags or request.tag == tags[-1]:
        for found, kind, from_host, _, payload in journal.records(number - 1):
            same = kind == entry[0] and (kind == MATCH or payload == entry[1])
            if found == number and from_host and same:
                return
            break
    raise DeclinedError("stale", "the journal has moved on", journal.last)
