"""A league fixture: two teams, and a card of games. The home team is entrant 0."""

from collections import namedtuple
from collections.abc import Iterator, Sequence
from typing import Any

from scoreboard.features.nights.card_game import CardGame, game_half_points
from scoreboard.features.nights.kinds import read_teams
from scoreboard.features.nights.night import DRAWN, FIRST_WON, Night, legs_of, outcome_of, table
from scoreboard.protocol.request import Reply
from scoreboard.rules.notation import read_number
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.short_names import short_forms
from scoreboard.rules.sides import fold_case

# A reply is made in one piece of heap. This is enough for the usual card with any Latin names.
_MOST_NAME_BYTES = 1000

# A player's 180s and highest finish in one game. Either may be 0.
Highlight = namedtuple("Highlight", ("name", "maximums", "finish"))


class League(Night):
    """A fixture. `order` has the games' numbers in order of play."""

    # Each `CardGame`, as it is stored. An earlier release stored no `is_per_leg`.
    games: list[tuple[Any, ...]]
    # For each game, the players of each team. A forfeited game has none.
    sides: list[list[list[str]]]
    # For each game, the journal record with which it ended (or 0), and then each `Highlight`.
    facts: list[list[Any]]
    # Only a fixture of the loaded league has the rest. These are the league's id and its number.
    league_id = ""
    fixture = 0
    # For each game, the numbers of the players in `sides`. Read them with `player_numbers`.
    numbers: list[list[list[int]]]
    # The games that were played on another board before an adjournment. They have no result here.
    elsewhere: Sequence[int] = ()
    # The first record of the last match that replaced a result, and then that game in `_columns`.
    replaced: Sequence[Any] = ()
    # Those who are playing a game again. Its earlier result stands until they finish.
    playing_sides: list[list[str]] | None = None

    def __init__(self, stored: dict[str, Any]) -> None:
        shared = stored.pop("shared", None)
        super().__init__(stored)
        if shared:
            # In place, since a second copy would leave the heap full of small gaps.
            for items in [self.games] + [players for sides in self.sides for players in sides]:
                for at in range(len(items)):
                    items[at] = shared[items[at]]
            for facts in self.facts:
                for highlight in facts[1:]:
                    highlight[0] = shared[highlight[0]]

    def as_stored(self) -> dict[str, Any]:
        """A loaded league's fixture stores each name and kind of game once, in the list `shared`.

        They are then in the heap only once when the file is read.
        """
        stored = super().as_stored()
        shared: list[Any] = []

        def index_of(item: Any) -> int:
            if item not in shared:
                shared.append(item)
            return shared.index(item)

        if self.fixture:
            stored["games"] = list(map(index_of, self.games))
            stored["sides"] = [
                [list(map(index_of, team)) for team in sides] for sides in self.sides
            ]
            stored["facts"] = [
                facts[:1] + [(index_of(name), count, finish) for name, count, finish in facts[1:]]
                for facts in self.facts
            ]
            stored["shared"] = shared
        return stored

    def begin(self) -> None:
        from scoreboard.features.nights.league_card import normalize_card, read_card

        self.names = read_teams(self.names)
        self.games = [tuple(game) for game in read_card(normalize_card(self.game))]
        self.game = ""
        self.order = list(range(1, len(self.games) + 1))
        self.results = [0] * len(self.games)
        self.sides = [[[], []] for _ in self.games]
        self.facts = [[0] for _ in self.games]

    def as_league(self) -> "League":
        return self

    def card_game(self, number: int) -> CardGame:
        return CardGame(*(list(self.games[number - 1]) + [False])[:6])

    def waiting(self) -> Iterator[int]:
        for number in self.order:
            if not self.results[number - 1] and number not in self.elsewhere:
                yield number

    def pair(self, number: int) -> Sequence[int]:
        return 0, 1

    def label(self, number: int) -> str:
        return str(self.card_game(number).label)

    def game_and_starter(self, number: int) -> tuple[str, str]:
        entry = self.card_game(number)
        return entry.game, entry.starter

    def read_game_number(self, text: str) -> int:
        number = read_number(text) or 0
        if number not in self.order:
            raise RefusalError("the games are 1 to %d, not %s" % (len(self.games), quote(text)))
        return number

    def tags(self, number: int) -> dict[str, str]:
        tags = super().tags(number)
        tags["home"], tags["away"] = self.names
        entry = self.card_game(number)
        tags["points"] = str(entry.points)
        if entry.is_per_leg:
            tags["points-a-leg"] = "yes"
        tags["night-games"] = str(len(self.games))
        if self.fixture:
            tags["league"], tags["fixture"] = self.league_id, str(self.fixture)
        return tags

    def player_numbers(self, number: int) -> list[list[int]]:
        """Return each team's players in a game, with 0 for anyone unlisted. A forfeit has none."""
        if self.fixture:
            return self.numbers[number - 1]
        return [[0] * len(players) for players in self.sides[number - 1]]

    def move(self, what: str, to: int) -> None:
        number = self.read_game_number(what)
        if self.results[number - 1]:
            raise RefusalError("game %d has been played" % number)
        self.order.remove(number)
        begun = 0
        for other in self.order:
            if other != self.playing and not self.results[other - 1]:
                break
            begun += 1
        self.order.insert(to - 1 if to else begun, number)

    def skip(self, numbers: list[int]) -> None:
        """Leave out games that were played on another board."""
        if numbers:
            self.elsewhere = list(self.elsewhere) + numbers

    def resume_at(self, number: int) -> None:
        """Leave out every game still to play that comes before this one."""
        earlier = self.order[: self.order.index(number)]
        self.skip([other for other in self.waiting() if other in earlier])

    def restore(self, number: int) -> None:
        """Put back a game that was left out."""
        self.elsewhere = [other for other in self.elsewhere if other != number]

    def keeps_result(self, number: int, match: int, is_decided: bool) -> bool:
        """Whether an earlier match's result stands, because this match has none.

        `match` is its first record. A result that it replaces is kept, in case of an undo.
        """
        index = number - 1
        if self.results[index] and 0 < self.facts[index][0] < match:
            if is_decided:
                self.replaced = [match] + [column[index] for column in self._columns()]
            return not is_decided
        if is_decided or not self.replaced or self.replaced[0] != match:
            return False
        for column, value in zip(self._columns(), self.replaced[1:]):
            column[index] = value
        self.replaced = ()
        return True

    def _columns(self) -> list[list[Any]]:
        """Return the lists that have an item for each game's result."""
        columns: list[list[Any]] = [self.results, self.sides, self.facts]
        if self.fixture:
            columns.append(self.numbers)
        return columns

    def line_ups(self, number: int) -> list[list[str]]:
        return (self.playing_sides if number == self.playing else None) or self.sides[number - 1]

    def record_players(self, number: int, sides: list[list[str]], ended_at: int) -> bool:
        """Set who played a game and when it ended. A change clears its highlights: return True."""
        if self.sides[number - 1] == sides and self.facts[number - 1][:1] == [ended_at]:
            return False
        self.sides[number - 1], self.facts[number - 1] = sides, [ended_at]
        return True

    def add_highlight(self, number: int, name: str, maximums: int, finish: int) -> None:
        if maximums or finish:
            self.facts[number - 1].append((name, maximums, finish))

    def highlights(self, number: int) -> list[Highlight]:
        stored = self.facts[number - 1][1:] if self.results[number - 1] else ()
        return [Highlight(*each) for each in stored]

    def is_forfeited(self, number: int) -> bool:
        return bool(self.results[number - 1] and not self.line_ups(number)[0])

    def format_score(self, number: int) -> str:
        is_skipped = number in self.elsewhere and not self.results[number - 1]
        return "earlier" if is_skipped and number != self.playing else super().format_score(number)

    def players(self, team: int) -> list[str]:
        """Return those who have played for the team tonight, with the fewest games first."""
        played = [name for sides in self.sides for name in sides[team]]
        folded = [fold_case(name) for name in played]
        firsts = [at for at, name in enumerate(folded) if folded.index(name) == at]
        return [played[at] for _, at in sorted([(folded.count(folded[at]), at) for at in firsts])]

    def half_points(self, team: int) -> int:
        """Return twice the team's points, since a draw shares a game's points."""
        total = 0
        for number, result in enumerate(self.results, 1):
            outcome = outcome_of(result)
            if outcome:
                winner = None if outcome == DRAWN else outcome - FIRST_WON
                total += game_half_points(self.card_game(number), winner, legs_of(result))[team]
        return total

    def format_points(self, team: int) -> str:
        halves = self.half_points(team)
        return str(halves // 2) + ".5" * (halves % 2)

    def headline(self) -> str:
        home, away = self.names
        return "%s %s - %s %s" % (home, self.format_points(0), self.format_points(1), away)

    def _short_names(self) -> dict[str, str]:
        """Return the players' short forms if their whole names would make a reply too long."""
        names = [name for sides in self.sides for players in sides for name in players]
        if sum([len(name.encode()) for name in names]) <= _MOST_NAME_BYTES:
            return {}
        names = sorted(set(names))
        return dict(zip(names, short_forms(names)))

    def tables(self) -> list[Reply]:
        card, highlights, short = [], [], self._short_names()
        for number in self.order:
            game = self.numbered_label(number)
            home, away = [
                " + ".join([short.get(name, name) for name in players])
                for players in self.line_ups(number)
            ]
            if self.is_forfeited(number):
                home_won = outcome_of(self.results[number - 1]) == FIRST_WON
                home, away = ("", "forfeit") if home_won else ("forfeit", "")
            card.append((game, home, self.format_score(number), away))
            for each in self.highlights(number):
                maximums, finish = str(each.maximums or ""), str(each.finish or "")
                highlights.append((game, short.get(each.name, each.name), maximums, finish))
        tables = [table("Card", ("Game", self.names[0], "Legs", self.names[1]), card)]
        if highlights:
            columns = ("Game", "Name", "180s", "Finish")
            tables.append(table("180s and finishes", columns, highlights))
        return tables


NIGHT = League
