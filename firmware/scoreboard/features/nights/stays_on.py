"""Winner stays on. The challenger throws first and has to win: a draw leaves the holder on."""

from scoreboard.features.nights.night import FIRST, MOST_PEOPLE, Night, parts_of
from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from scoreboard.features.nights.night import Table

# With those who have left, whose wins are kept.
_MOST_NAMES = 40


class StaysOn(Night):
    """`order` is the queue, with the holder first. `scores` has each person's [games, wins].

    Only the latest game can still change, so only that is kept, as `last`: [place, challenger,
    holder, result].
    """

    scores: list[list[int]]
    last: list[int]

    def begin(self) -> None:
        super().begin()
        self.order = list(range(len(self.names)))
        self.scores = [[0, 0] for _ in self.names]
        self.last = [1, 0, 0, 0]

    def waiting(self) -> "Iterator[int]":
        if len(self.order) > 1:
            yield self.last[0] + bool(self.last[3])

    def is_finished(self) -> bool:
        return False

    def pair(self, place: int) -> "Sequence[int]":
        return self.last[1:3] if place == self.playing else self.order[:2][::-1]

    def label(self, place: int) -> str:
        return "challenge"

    def as_drawn(self, place: int, pair: list[int]) -> "Sequence[int]":
        if place == self.last[0] and sorted(pair) == sorted(self.last[1:3]):
            return self.last[1:3]
        return pair[::-1] if self.order[:1] == pair[:1] else pair

    def record(self, place: int, pair: "Sequence[int]", result: int) -> bool:
        before, latest = self.last, [place, pair[0], pair[1], result]
        if place < before[0] or latest == before:
            return False
        self.last = latest
        if place == before[0] and before[3]:
            self._count(before, -1)
            self._put(before[1], 0)
            self._put(before[2], 0)
        if result:
            winner, loser = self._count(latest, 1)
            self._put(winner, 0)
            self._put(loser, len(self.order))
        return True

    def _count(self, game: list[int], times: int) -> "Sequence[int]":
        """Gives who stays on, and who does not."""
        outcome = parts_of(game[3])[0]
        for seat in (1, 2):
            self.scores[game[seat]][0] += times
            self.scores[game[seat]][1] += times * (outcome == seat)
        return game[1:3] if outcome == FIRST else (game[2], game[1])

    def _put(self, number: int, at: int) -> None:
        if number in self.order:
            self.order.remove(number)
            self.order.insert(at, number)

    def present(self) -> list[int]:
        return self.order

    def join(self, name: str) -> None:
        number = self.find(name)
        if len(self.order) == MOST_PEOPLE or (number is None and len(self.names) == _MOST_NAMES):
            raise RefusalError("the queue is full")
        if number is None or number in self.order:
            number = len(self.names)
            self.names.append(self.newcomer(name))
            self.scores.append([0, 0])
        self.order.append(number)

    def _require_queued(self, number: int) -> int:
        if number not in self.order:
            raise RefusalError("%s has left" % self.names[number])
        return number

    def withdraw(self, number: int) -> None:
        self.order.remove(self._require_queued(number))

    def move(self, what: str, to: int) -> None:
        number = self._require_queued(self.number_of(what))
        self._put(number, to - 1 if to else 1 + bool(self.playing))

    def verdict(self) -> str:
        return "Waiting for players"

    def tables(self) -> "list[Table]":
        rows = []
        gone = [number for number in range(len(self.names)) if number not in self.order]
        for at, number in enumerate(self.order + gone, 1):
            games, wins = self.scores[number]
            place = "left" if number in gone else str(at)
            rows.append((place, self.names[number], str(games), str(wins)))
        return [("Queue", ("Place", "Name", "Played", "Won"), rows)]


NIGHT = StaysOn
