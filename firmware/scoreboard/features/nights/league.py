"""A fixture: two teams, and a card of games."""

from scoreboard.features.nights.night import DRAWN, Night, parts_of, score_of
from scoreboard.rules.notation import read_number
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import fold, read_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from scoreboard.features.nights.league_card import CardGame
    from scoreboard.features.nights.night import Table


class League(Night):
    """`order` has the places as they are to be played.

    For each game, `sides` has the two teams' people, or nobody if it was forfeited. `facts` has
    the record as of which it was counted, then [name, 180s, high finish] for any with either.
    """

    games: "list[CardGame]"
    sides: list[list[list[str]]]
    facts: "list[list[Any]]"

    def begin(self) -> None:
        from scoreboard.features.nights.league_card import normalize_card, read_card

        self.names = [read_name(name) for name in self.names]
        if len(self.names) != 2 or fold(self.names[0]) == fold(self.names[1]):
            raise RefusalError("a fixture takes two teams with different names")
        self.games, self.game = read_card(normalize_card(self.game)), ""
        self.order = list(range(1, len(self.games) + 1))
        self.results = [0] * len(self.games)
        self.sides = [[[], []] for _ in self.games]
        self.facts = [[0] for _ in self.games]

    def waiting(self) -> "Iterator[int]":
        for place in self.order:
            if not self.results[place - 1]:
                yield place

    def pair(self, place: int) -> "Sequence[int]":
        return 0, 1

    def label(self, place: int) -> str:
        return self.games[place - 1][0]

    def terms(self, place: int) -> "Sequence[str]":
        return self.games[place - 1][2:4]

    def place_of(self, text: str) -> int:
        place = read_number(text) or 0
        if place not in self.order:
            raise RefusalError("the games are 1 to %d, not %s" % (len(self.games), quote(text)))
        return place

    def tags(self, place: int) -> dict[str, str]:
        tags = super().tags(place)
        tags["home"], tags["away"] = self.names
        tags["points"], tags["night-games"] = str(self.games[place - 1][4]), str(len(self.games))
        return tags

    def move(self, what: str, to: int) -> None:
        place = self.place_of(what)
        if self.results[place - 1]:
            raise RefusalError("game %d has been played" % place)
        self.order.remove(place)
        ahead = 0
        for at, other in enumerate(self.order):
            if other != self.playing and not self.results[other - 1]:
                break
            ahead = at + 1
        self.order.insert(to - 1 if to else ahead, place)

    def people(self, team: int) -> list[str]:
        """Those who have played for it tonight, with the fewest games first."""
        played = [name for sides in self.sides for name in sides[team]]
        folded = [fold(name) for name in played]
        firsts = [at for at, name in enumerate(folded) if folded.index(name) == at]
        return [played[at] for _, at in sorted([(folded.count(folded[at]), at) for at in firsts])]

    def halves(self, team: int) -> int:
        """Its points, doubled."""
        total = 0
        for game, result in zip(self.games, self.results):
            outcome = parts_of(result)[0]
            total += game[4] * (1 if outcome == DRAWN else 2 * (outcome == team + 1))
        return total

    def points(self, team: int) -> str:
        halves = self.halves(team)
        return str(halves // 2) + ".5" * (halves % 2)

    def headline(self) -> str:
        return "%s %s - %s %s" % (self.names[0], self.points(0), self.points(1), self.names[1])

    def tables(self) -> "list[Table]":
        card, feats = [], []
        for place in self.order:
            game = "%d %s" % (place, self.label(place))
            home, away = [" + ".join(people) for people in self.sides[place - 1]]
            result = self.results[place - 1]
            if result and not home:
                home, away = ("", "forfeit") if parts_of(result)[0] == 1 else ("forfeit", "")
            card.append(
                (game, home, "playing" if place == self.playing else score_of(result), away)
            )
            for name, maximums, finish in self.facts[place - 1][1:] if result else ():
                feats.append((game, name, str(maximums or ""), str(finish or "")))
        tables: list[Table] = [("Card", ("Game", self.names[0], "Legs", self.names[1]), card)]
        if feats:
            tables.append(("180s and finishes", ("Game", "Name", "180s", "Finish"), feats))
        return tables


NIGHT = League
