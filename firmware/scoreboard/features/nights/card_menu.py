"""The menu of a league fixture's card, in which its order can be changed."""

from typing import TYPE_CHECKING

from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.nights.night import format_result

if TYPE_CHECKING:
    from scoreboard.features.nights.night_menu import NightMenu


def open_card(menu: "NightMenu") -> None:
    """List the games. Any can be played or forfeited, and one with no result can be moved."""
    night, console = menu.night, menu.console
    league = night.as_league()
    skipped = league.elsewhere if league else ()

    def ask_about(number: int) -> None:
        is_played = night.results[number - 1]
        rows = [
            Row("play again" if is_played else "play now", menu.unless_playing, menu.play, number),
            Row("forfeit", menu.ask_forfeit, number),
        ]
        if league and not is_played and number in league.elsewhere:
            rows = [Row("not yet played", menu.change, league.restore, number)]
        elif not is_played:
            rows.append(Row("make it next", menu.change, night.move, str(number), 0))
            rows.append(Row("make it last", menu.change, night.move, str(number), len(night.order)))
            if league and league.fixture and not night.playing:
                rows.append(Row("played before", menu.change, league.skip, [number]))
                rows.append(Row("resume here", menu.change, league.resume_at, number))
        menu.ask(night.numbered_label(number), rows)

    rows = [
        Row(
            night.label(number) if number < 10 else night.numbered_label(number),
            ask_about,
            number,
            key=str(number) * (number < 10),
            value=format_result(night.results[number - 1]) or "done" * (number in skipped),
        )
        for number in night.order
    ]
    card = Menu(console, "the card", rows)
    card.selected = night.order.index(night.due() or 1)
    console.modes.open(card)
