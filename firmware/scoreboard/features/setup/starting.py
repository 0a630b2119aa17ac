"""Start a match at the wall, with its bots and the choice of who throws first."""

from scoreboard.features.bots.names import GAMES, tag_for
from scoreboard.features.menus.menu import Row, Sure
from scoreboard.rules import catalogue
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold, format_sides
from scoreboard.ui.legend import MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.rules.game import Game
    from scoreboard.rules.sides import Side
    from scoreboard.ui.console import Console


def start_unless_playing(
    console: "Console", game: str, sides: "list[Side]", tags: dict[str, str]
) -> None:
    match = console.scorer.match
    if match and match.game.winners is None and match.count():
        # Undo cannot bring a match back, so no digit and no # alone gives one up.
        anew = Row("start anew", start_match, console, game, sides, tags, key=MENU)
        console.open(Sure(console, "match not over", anew))
    else:
        start_match(console, game, sides, tags)


def start_match(
    console: "Console",
    game: str,
    sides: "list[Side]",
    tags: dict[str, str],
    when_sure: "Callable[[], None] | None" = None,
) -> None:
    """`tags` may have a `starter`. A game with no legs has no move for it, so its seats turn.

    `when_sure` is called just before the start, once no question can call it off.
    """
    rules, options = catalogue.read_game(game, console.scorer.house)
    tags = {key: text for key, text in tags.items() if text}
    if bots := tag_for(sides):
        if rules.NAME not in GAMES:
            raise RefusalError("bots do not play this game")
        tags["bots"] = bots
    how, _, when = tags.get("starter", "").partition(" ")
    opening = rules(options, sides)

    def start(seat: int) -> None:
        turned = {
            name: value[seat:] + value[:seat] if _is_by_side(rules, name, value) else value
            for name, value in options.items()
        }
        players = format_sides(sides[seat:] + sides[:seat])
        if when_sure:
            when_sure()
        console.scorer.start(catalogue.format_game(rules, turned), players, False, tags)

    if how == "loser" and not (opening.legs and when == "decider"):
        start(_after_last_winner(console, sides))
    elif not how or opening.legs or len(sides) < 2:
        start(0)
    else:
        from scoreboard.features.starter.choosing import NearestTheBull, announcement, drawn

        if how == "bull":
            console.open(NearestTheBull(console, opening, start))
        else:
            seat = drawn(console, opening.playing())
            start(seat)
            console.banners.append(announcement(opening, seat))
            console.stale = True


def _is_by_side(rules: "type[Game]", name: str, value: object) -> bool:
    return isinstance(value, tuple) and any(o.by_side and o.name == name for o in rules.OPTIONS)


def _after_last_winner(console: "Console", sides: "list[Side]") -> int:
    """The first seat, unless the last match's one winner is playing again."""
    last = console.scorer.match
    if last and last.game.winners and len(last.game.winners) == 1:
        team, winners = last.game.sides[last.game.winners[0]]
        for seat, (label, members) in enumerate(sides):
            if label == team if team else fold(members[0]) in map(fold, winners):
                return (seat + 1) % len(sides)
    return 0
