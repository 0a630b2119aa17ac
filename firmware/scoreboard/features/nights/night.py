"""What every kind of night has: who is in it, games with a place each, and their results."""

from scoreboard import overlays
from scoreboard.features.files import checked_file
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import fold, format_side, read_name, read_sides, seat_of
from scoreboard.storage.paths import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from scoreboard.hal import Files
    from scoreboard.rules.sides import Side

    # (title, columns, rows)
    Table = tuple[str, Sequence[str], Sequence[Sequence[str]]]

KINDS = LEAGUE, KNOCKOUT, ROUND_ROBIN, STAYS_ON = "league", "knockout", "round-robin", "stays-on"
MOST_PEOPLE = 16
# How a game came out. With none, it is still to be played.
FIRST, SECOND, DRAWN = 1, 2, 3


def result_of(outcome: int, legs: "Sequence[int]") -> int:
    """One number, since 120 lists would crowd the heap: 10301 is a win for the first, by 3-1."""
    return outcome and outcome * 10000 + min(legs[0], 99) * 100 + min(legs[1], 99)


def parts_of(result: int) -> tuple[int, int, int]:
    return result // 10000, result // 100 % 100, result % 100


def score_of(result: int) -> str:
    outcome, first, second = parts_of(result)
    if first == second and outcome != DRAWN:
        return ("", "W-L", "L-W")[outcome]
    # A side that is ahead may retire.
    is_given = outcome != DRAWN and (first > second) != (outcome == FIRST)
    return "%d-%d" % (first, second) + " ret" * is_given


def side_of(name: str) -> "Side":
    return read_sides(name)[0]


class Night:
    """Its attributes are what is stored. A game is known by its place, from 1.

    `names` are the entrants or the teams. `step` counts what has been done to it, and `tag` is that
    of the request that last did. `start` is the match that was last about to start: the record
    before it, its people, its tags, and the seat that it is awarded to or 0.
    """

    id: str
    kind: str
    title: str
    names: list[str]
    game: str
    starter: str
    results: list[int]
    order: list[int]
    step = 0
    tag = ""
    start: "Sequence[Any]" = ()
    # The place of the game that is being played just now. This alone is not stored.
    playing = 0

    def __init__(self, stored: "dict[str, Any]") -> None:
        for key, value in stored.items():
            setattr(self, key, value)

    def save(self, files: "Files") -> None:
        stored = {key: value for key, value in self.__dict__.items() if key != "playing"}
        checked_file.save(files, NIGHT, stored)

    def begin(self) -> None:
        """Check `names` and `game`, and set up the rest."""
        from scoreboard.features.nights.league_card import read_night_game

        rules, options = read_night_game(self.game)
        fewest = 2 if self.kind == STAYS_ON else 3
        if not fewest <= len(self.names) <= MOST_PEOPLE:
            raise RefusalError("it takes %d to %d players" % (fewest, MOST_PEOPLE))
        names, self.names = self.names, []
        for name in names:
            self.names.append(self.newcomer(name))
        for name in self.names[1:]:
            rules(options, [side_of(self.names[0]), side_of(name)])  # Some take only equal sides.

    def newcomer(self, text: str) -> str:
        """An entrant's name as it is spelt, if nobody in it has entered already."""
        people = tuple([read_name(name) for name in text.split("+")])
        if len(people) > 2:
            raise RefusalError("enter alone or as a pair, not %s" % quote(text))
        entered = [side_of(name) for name in self.names]
        for person in people:
            if seat_of(entered, person) is not None:
                raise RefusalError("%s is in already" % person)
        return format_side(("", people))

    def find(self, name: str) -> int | None:
        folded = [fold(each) for each in self.names]
        wanted = fold(" + ".join([part.strip() for part in name.split("+")]))
        return folded.index(wanted) if wanted in folded else None

    def number_of(self, name: str) -> int:
        number = self.find(name)
        if number is None:
            raise RefusalError("%s is not in this night" % quote(name))
        return number

    def waiting(self) -> "Iterator[int]":
        """The games with no result that could be played now, in their order."""
        raise NotImplementedError

    def due(self) -> int:
        """The game that is being played, or else the next, or else 0."""
        for place in self.waiting():
            return self.playing or place
        return self.playing

    def is_finished(self) -> bool:
        return not self.due()

    def pair(self, place: int) -> "Sequence[int]":
        """Who meets in that game, as numbers in `names`."""
        raise NotImplementedError

    def label(self, place: int) -> str:
        raise NotImplementedError

    def as_drawn(self, place: int, pair: list[int]) -> "Sequence[int]":
        """Those two in the order of that game, or nobody if it is not theirs."""
        drawn = self.pair(place) if place <= len(self.results) else ()
        return drawn if sorted(drawn) == sorted(pair) else ()

    def terms(self, place: int) -> "Sequence[str]":
        """(game, starter)"""
        return self.game, self.starter

    def versus(self, place: int) -> str:
        return " v ".join([self.names[number] for number in self.pair(place)])

    def tags(self, place: int) -> dict[str, str]:
        game = "%d %s" % (place, self.label(place))
        return {"night": self.id, "night-kind": self.kind, "night-game": game, "event": self.title}

    def record(self, place: int, pair: "Sequence[int]", result: int) -> bool:
        """Whether that changed anything. `result` is for `pair`, in that order."""
        before, self.results[place - 1] = self.results[place - 1], result
        return before != result

    def present(self) -> list[int]:
        """Those who could withdraw."""
        return [0, 1]

    def place_of(self, text: str) -> int:
        raise RefusalError("only a league's games go by number: name the players")

    def join(self, name: str) -> None:
        raise RefusalError("names are picked as each game comes up")

    def withdraw(self, number: int) -> None:
        raise RefusalError("a team that gives up forfeits each game")

    def move(self, what: str, to: int) -> None:
        """To that position in the order of play, from 1, or with 0 to be next."""
        raise RefusalError("the draw is fixed, but any pair that is ready can play next")

    def headline(self) -> str:
        due = self.due()
        return ("Now: " if self.playing else "Next: ") + self.versus(due) if due else self.verdict()

    def verdict(self) -> str:
        raise NotImplementedError

    def tables(self) -> "list[Table]":
        raise NotImplementedError


def _revived(stored: "dict[str, Any]") -> Night:
    """Only the kind that is being played takes heap."""
    kind = stored["kind"]
    if kind not in KINDS:
        raise RefusalError("a night is %s, not %s" % (" or ".join(KINDS), quote(kind)))
    module = overlays.load_feature("nights." + kind.replace("-", "_"))
    night: Night = module.NIGHT(stored)
    return night


def load_night(files: "Files") -> Night | None:
    stored = checked_file.load(files, NIGHT, _is_a_night)
    return _revived(stored) if stored else None


def _is_a_night(stored: "Any") -> bool:
    """A later release may have other kinds."""
    return type(stored) is dict and stored.get("kind") in KINDS and "names" in stored


def new_night(
    night_id: str, kind: str, names: list[str], game: str, starter: str = "", title: str = ""
) -> Night:
    """For a league, `game` is the card."""
    stored = {"id": night_id, "kind": kind, "names": names, "game": game, "starter": starter}
    night = _revived(stored)
    night.title = title and read_name(title)
    night.begin()
    return night
