"""Somebody at the wall who has never seen the game: they do only what the panel asks."""

from scoreboard.rules.asks import Ask, Choose, Darts, Dice
from scoreboard.rules.darts import (
    DOUBLE,
    INNER,
    MISS,
    OUTER,
    TREBLE,
    format_dart,
    number_of,
    ring_of,
)
from scoreboard.rules.notation import format_move
from scoreboard.ui import legend
from scoreboard.ui.asker import has_two_singles
from tools.random_play import BEDS

STEEL, SOFT, BUTTONS = "steel", "soft", "buttons"
LOOKS = 8


class Player:
    """`made` has the moves that were meant, and `presses` counts the keys and buttons."""

    def __init__(self, wall, chance, way):
        self.wall, self.chance, self.way = wall, chance, way
        self.made = []
        self.presses = 0

    @property
    def console(self):
        return self.wall.board.app.console

    def press(self, *keys):
        for key in keys:
            self.presses += 1
            self.wall.press(key)

    def sees(self, *texts):
        """Whether one of the texts comes round within a few beats."""
        for _ in range(LOOKS):
            if any(map(self.wall.shows, texts)):
                return True
            self.wall.wait(1500)
        return False

    def play_to_the_end(self, moves_read):
        """Every move must be journalled as it was meant. The panel is read for the first few."""
        while self.wall.match.game.winners is None:
            self.make_a_move(reading=len(self.made) < moves_read)
            assert self.wall.match.count() == len(self.made) < 5000
        for meant, journalled in zip(self.made, self.wall.moves, strict=True):
            assert same_bed(meant, journalled) if isinstance(meant, int) else meant == journalled

    def make_a_move(self, reading):
        """With `reading`, first check that the panel says who is due and what is wanted."""
        game = self.wall.match.game
        step = game.ask()
        gate = self.console.gate.state
        if gate == "pulling" or (gate == "waiting" and isinstance(step, Darts)):
            self.press("start" if self.console.gate.state == "waiting" else "next")
            self.wall.wait(1100)
        while self.console.screen.banners or self.console.screen.notice:
            self.wall.wait(500)
        if reading:
            number = game.called(game.seat).removeprefix("Player ")
            assert self.sees(f"Player {number}", f"P{number}"), "who is due"
        while isinstance(step, Ask):
            step = self._answer(game, step, reading)
        self.made.append(step if isinstance(step, int) else format_move(step))

    def _answer(self, game, ask, reading):
        if isinstance(ask, Choose):
            return self._choose(ask, reading)
        if ask.done and self.chance.random() < 0.4:
            assert not reading or self.sees(ask.done.label)
            self.press("next" if isinstance(ask, Darts) and self.way != STEEL else "#")
            self.wall.wait(1100)
            return ask.done.step()
        if isinstance(ask, Darts):
            return self._dart(game, ask)
        assert not reading or self.sees(ask.prompt), ask.prompt
        if isinstance(ask, Dice):
            count = self.chance.randint(ask.fewest, ask.count)
            faces = tuple(self.chance.randint(1, 6) for _ in range(count))
            self.press(*map(str, faces), *"#" * (count < ask.count))
            return ask.then(faces)
        place = self.chance.randrange(min(len(ask.values), 20))
        if self.way == BUTTONS:
            self.press(*["next"] * (place + 1), "start")
        else:
            self.press(*str(ask.values[place]), "#")
        return ask.then(ask.values[place])

    def _choose(self, ask, reading):
        place = min(self.chance.randrange(len(ask.choices)) for _ in range(2))
        key, choice = self.console.play.asker.choices()[place]
        if self.way == BUTTONS or not key:
            down, choose = ("next", "start") if self.way == BUTTONS else ("B", "#")
            self.press(*[down] * place)
            assert not reading or self.sees(choice.label), choice.label
            self.press(choose)
        else:
            assert not reading or self.sees(ask.choices[0].label), ask.choices[0].label
            self.press(key)
        return choice.step()

    def _dart(self, game, ask):
        hint = game.hint()
        dart = hint[0] if hint and self.chance.random() < 0.7 else self.chance.choice(BEDS)
        if self.way != STEEL:
            if dart == MISS:
                self.press("miss")
            else:
                self.wall.throw(format_dart(dart))
        else:
            outer = ring_of(dart) == OUTER and has_two_singles(game)
            bed = {DOUBLE: "B", TREBLE: "C"}.get(
                ring_of(dart), legend.REMAINDER_KEY if outer else "A"
            )
            self.press(*str(number_of(dart)), bed)
        return dart


def same_bed(meant, journalled):
    """A single may be journalled as plain or inner, since most games do not tell them apart."""
    spelt = format_dart(meant)
    if ring_of(meant) in (1, INNER, OUTER) and number_of(meant) <= 20:
        return journalled in (spelt, f"S{spelt[1:]}", f"I{spelt[1:]}")
    return journalled == spelt
