"""A knockout. `names` are in seeded order: top seeds get the byes, and the top two meet last."""

from collections.abc import Iterator, Sequence

from scoreboard.features.nights.night import FIRST_WON, SECOND_WON, outcome_of, table
from scoreboard.features.nights.tournament import Tournament
from scoreboard.protocol.request import Reply

_ROUNDS = {2: "final", 4: "semi-final", 8: "quarter-final", 16: "last 16"}
# A slot in the draw holds an entrant or one of these.
_BYE, _UNKNOWN = -1, -2
_THIRD_PLACE = "third place"


class Tie:
    """One game of the draw. `pair` and `winner` are slots, which are negative if they are empty."""

    is_walkover = False

    def __init__(self, label: str, pair: tuple[int, int], result: int, out: list[int]) -> None:
        self.label = label
        self.pair = pair
        outcome = outcome_of(result)
        if outcome in (FIRST_WON, SECOND_WON):
            self.winner = pair[outcome == SECOND_WON]
        else:
            # The first to withdraw loses. If the other leaves later, they had still gone through.
            gone = [slot for slot in out if slot in pair]
            self.winner = pair[gone[0] == pair[0]] if gone else _UNKNOWN
            self.is_walkover = self.winner != _UNKNOWN

    def loser(self) -> int:
        return self.winner if self.winner < 0 else self.pair[self.winner == self.pair[0]]


class Knockout(Tournament):
    def _has_third_place(self) -> bool:
        """Whether the losing semi-finalists meet, just before the final."""
        return bool(self.variant) and len(self.names) > 3

    def game_count(self) -> int:
        return len(self.names) - 1 + self._has_third_place()

    def draw(self) -> list[Tie]:
        slots = [0]
        while len(slots) < len(self.names):
            slots = [each for seed in slots for each in (seed, 2 * len(slots) - 1 - seed)]
        slots = [seed if seed < len(self.names) else _BYE for seed in slots]
        ties: list[Tie] = []
        while len(slots) > 1:
            label, winners = _ROUNDS[len(slots)], []
            if len(slots) == 2 and self._has_third_place():
                losers = ties[-2].loser(), ties[-1].loser()
                ties.append(Tie(_THIRD_PLACE, losers, self.results[len(ties)], self.out))
            for first, second in zip(slots[::2], slots[1::2]):
                if second != _BYE:
                    ties.append(Tie(label, (first, second), self.results[len(ties)], self.out))
                winners.append(first if second == _BYE else ties[-1].winner)
            slots = winners
        return ties

    def waiting(self) -> Iterator[int]:
        for number, tie in enumerate(self.draw(), 1):
            if tie.winner == _UNKNOWN and min(tie.pair) >= 0:
                yield number

    def pair(self, number: int) -> Sequence[int]:
        return self.draw()[number - 1].pair

    def label(self, number: int) -> str:
        return self.draw()[number - 1].label

    def present(self) -> list[int]:
        ties = self.draw()
        beaten = [tie.loser() for tie in ties]
        if self._has_third_place() and ties[-2].winner == _UNKNOWN:
            beaten = [slot for slot in beaten if slot not in ties[-2].pair]
        return [entrant for entrant in super().present() if entrant not in beaten]

    def can_return(self, entrant: int) -> bool:
        """Whether every game that has begun would still have had the same players."""
        before, out = self.draw(), self.out
        self.out = [other for other in out if other != entrant]
        after, self.out = self.draw(), out
        return not any(
            (result or number == self.playing) and before[number - 1].pair != after[number - 1].pair
            for number, result in enumerate(self.results, 1)
        )

    def headline(self) -> str:
        due = self.due()
        if due and not self.playing and self.results[due - 1]:
            return "Drawn, so again: " + " v ".join(self.pair_names(due))
        return super().headline()

    def champion(self) -> int | None:
        winner = self.draw()[-1].winner
        return winner if winner >= 0 else None

    def verdict(self) -> str:
        ties = self.draw()
        verdict = "Winner: " + self.names[ties[-1].winner]
        if self._has_third_place() and not (ties[-2].is_walkover and ties[-2].winner in self.out):
            verdict += ", third: " + self.names[ties[-2].winner]
        return verdict

    def tables(self) -> list[Reply]:
        rows = []
        for number, tie in enumerate(self.draw(), 1):
            slots = tie.pair + (tie.winner,)
            first, second, winner = [self.names[slot] if slot >= 0 else "" for slot in slots]
            score = "walkover" if tie.is_walkover else self.format_score(number)
            rows.append((tie.label, first, score, second, winner))
        return [table("Draw", ("Round", "Player", "Legs", "Opponent", "Winner"), rows)]


NIGHT = Knockout
