"""Work out which beds count in a card game, where a reduced deck leaves some of them dead."""

from typing import Any

from scoreboard.games.common.cards import CARDS_OPTION, FULL, card_hit, read_layout
from scoreboard.rules.darts import DOUBLE, INNER, OUTER, TREBLE, dart_at
from scoreboard.rules.game import Game


def live_rings(game: type[Game], options: dict[str, Any]) -> dict[int, set[int]]:
    """Return each sector's rings that give a card, with the deck that a new match has.

    A game's own rules may make exceptions.
    """
    sides = [("", (f"Player {seat + 1}",)) for seat in range(game.SIDES[0])]
    deck = getattr(game(options, list(sides)), "deck", FULL)
    layout = read_layout(options[CARDS_OPTION.name])
    return {
        sector: {
            ring
            for ring in (INNER, TREBLE, OUTER, DOUBLE)
            if (dart := dart_at(ring, sector)) and card_hit(layout, dart, deck) is not None
        }
        for sector in range(1, 21)
    }
