"""A knockout. `names` are in seeded order: the first have the byes, and the first two meet last."""

from scoreboard.features.nights.night import DRAWN, SECOND, parts_of, score_of
from scoreboard.features.nights.tournament import Tournament

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from scoreboard.features.nights.night import Table

_ROUNDS = {2: "final", 4: "semi-final", 8: "quarter-final", 16: "last 16"}
# In a slot of the draw, in the place of someone's number.
_BYE, _NOBODY, _UNKNOWN = -1, -2, -3


class Knockout(Tournament):
    def count(self) -> int:
        return len(self.names) - 1

    def _draw(self) -> list[tuple[str, int, int, int]]:
        """(round, one slot, the other, who goes through) for each game."""
        slots = [0]
        while len(slots) < len(self.names):
            slots = [each for seed in slots for each in (seed, 2 * len(slots) - 1 - seed)]
        slots = [seed if seed < len(self.names) else _BYE for seed in slots]
        games: list[tuple[str, int, int, int]] = []
        while len(slots) > 1:
            label, through = _ROUNDS[len(slots)], []
            for first, second in zip(slots[::2], slots[1::2]):
                winner = first
                if second != _BYE:
                    winner = self._winner(first, second, self.results[len(games)])
                    games.append((label, first, second, winner))
                through.append(winner)
            slots = through
        return games

    def _winner(self, first: int, second: int, result: int) -> int:
        outcome = parts_of(result)[0]
        if outcome and outcome != DRAWN:
            return second if outcome == SECOND else first
        left = [slot for slot in (first, second) if slot != _NOBODY and slot not in self.out]
        return _UNKNOWN if len(left) == 2 else left[0] if left else _NOBODY

    def waiting(self) -> "Iterator[int]":
        for place, (_, first, second, winner) in enumerate(self._draw(), 1):
            if winner == _UNKNOWN and min(first, second) >= 0:
                yield place

    def pair(self, place: int) -> "Sequence[int]":
        return self._draw()[place - 1][1:3]

    def label(self, place: int) -> str:
        return self._draw()[place - 1][0]

    def present(self) -> list[int]:
        beaten = [
            first + second - winner
            for _, first, second, winner in self._draw()
            if min(first, second, winner) >= 0
        ]
        return [number for number in super().present() if number not in beaten]

    def has_missed(self, number: int) -> bool:
        """Whether a game that has begun would then have had other players."""
        before, out = self._draw(), self.out
        self.out = [other for other in out if other != number]
        after, self.out = self._draw(), out
        return any(
            (result or place == self.playing) and before[place - 1][:3] != after[place - 1][:3]
            for place, result in enumerate(self.results, 1)
        )

    def headline(self) -> str:
        due = self.due()
        if due and not self.playing and self.results[due - 1]:
            return "Drawn, so again: " + self.versus(due)
        return super().headline()

    def verdict(self) -> str:
        winner = self._draw()[-1][3]
        return "Winner: " + self.names[winner] if winner >= 0 else "Nobody is left"

    def tables(self) -> "list[Table]":
        rows = []
        for place, (label, first, second, winner) in enumerate(self._draw(), 1):
            result = self.results[place - 1]
            score = "playing" if place == self.playing else score_of(result)
            if parts_of(result)[0] in (0, DRAWN) and winner != _UNKNOWN:
                score = "walkover"
            names = [self.names[slot] if slot >= 0 else "" for slot in (first, second, winner)]
            rows.append((label, names[0], score, names[1], names[2]))
        return [("Draw", ("Round", "Player", "Legs", "Opponent", "Winner"), rows)]


NIGHT = Knockout
