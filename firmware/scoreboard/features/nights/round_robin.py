"""Everyone plays everyone once. A win is worth 2 points and a draw 1.

Someone who withdraws with half their games played forfeits the rest. With fewer, none counts.
"""

from scoreboard.features.nights.night import DRAWN, FIRST, SECOND, parts_of, result_of, score_of
from scoreboard.features.nights.tournament import Tournament

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from scoreboard.features.nights.night import Table

# All 120 games would not fit in a reply.
_GAMES_LISTED = 4


class RoundRobin(Tournament):
    def count(self) -> int:
        return len(self.names) * (len(self.names) - 1) // 2

    def pair(self, place: int) -> "Sequence[int]":
        """People sit in a ring of odd size and play across it. One over meets whoever is spare."""
        count = len(self.names)
        turn, across = divmod(place - 1, count // 2)
        across += count % 2
        if not across:
            return (count - 1, turn) if turn % 2 else (turn, count - 1)
        ring = count - 1 + count % 2
        return (turn + across) % ring, (turn - across) % ring

    def label(self, place: int) -> str:
        return "round %d" % ((place - 1) // (len(self.names) // 2) + 1)

    def waiting(self) -> "Iterator[int]":
        for place, result in enumerate(self.results, 1):
            if not result:
                first, second = self.pair(place)
                if first not in self.out and second not in self.out:
                    yield place

    def _struck_out(self) -> list[int]:
        played = [0] * len(self.names)
        for place, result in enumerate(self.results, 1):
            for number in self.pair(place) if result else ():
                played[number] += 1
        return [number for number in self.out if 2 * played[number] < len(self.names) - 1]

    def _counted(self, struck: list[int]) -> "Iterator[tuple[int, int, int, int, int]]":
        """(who, against whom, points, legs won, legs lost), twice for each game that counts."""
        for place, result in enumerate(self.results, 1):
            first, second = self.pair(place)
            if not result and (first in self.out) != (second in self.out):
                result = result_of(SECOND if first in self.out else FIRST, (0, 0))
            if result and first not in struck and second not in struck:
                outcome, won, lost = parts_of(result)
                points = 1 if outcome == DRAWN else 2 * (outcome == FIRST)
                yield first, second, points, won, lost
                yield second, first, 2 - points, lost, won

    def standings(self) -> list[tuple[str, ...]]:
        """By points, then points among those who are level, then leg difference, then legs won."""
        struck = self._struck_out() if self.out else []
        numbers = range(len(self.names))
        # Lost, drawn and won, so that a game's points are its index, and then legs won and lost.
        counts = [[0] * 5 for _ in numbers]
        for who, _, points, won, lost in self._counted(struck):
            counts[who][points] += 1
            counts[who][3] += won
            counts[who][4] += lost
        totals = [2 * count[2] + count[1] for count in counts]
        among = [0] * len(totals)
        for who, other, points, _, _ in self._counted(struck):
            among[who] += points * (totals[who] == totals[other])
        keys = [
            (who in self.out, -totals[who], -among[who], count[4] - count[3], -count[3])
            for who, count in enumerate(counts)
        ]
        rows = []
        for key, who in sorted(zip(keys, numbers)):
            lost, drawn, won, legs, against = counts[who]
            rank = "out" if key[0] else str(1 + sum([other < key for other in keys]))
            figures = [str(figure) for figure in (lost + drawn + won, won, drawn, lost)]
            figures += ["%d-%d" % (legs, against), str(totals[who])]
            rows.append(tuple([rank, self.names[who]] + figures))
        return rows

    def verdict(self) -> str:
        top = [row[1] for row in self.standings() if row[0] == "1"]
        return ("Winner: " if len(top) == 1 else "Shared: ") + ", ".join(top)

    def tables(self) -> "list[Table]":
        columns = ("Place", "Name", "Played", "Won", "Drawn", "Lost", "Legs", "Points")
        played = [place for place, result in enumerate(self.results, 1) if result]
        coming = [place for _, place in zip(range(_GAMES_LISTED), self.waiting())]
        rows = []
        for place in played[-_GAMES_LISTED:] + coming:
            first, second = self.pair(place)
            score = "playing" if place == self.playing else score_of(self.results[place - 1])
            rows.append((self.label(place), self.names[first], score, self.names[second]))
        games = ("Games", ("Round", "Player", "Legs", "Opponent"), rows)
        return [("Table", columns, self.standings()), games]


NIGHT = RoundRobin
