"""The match in play: the side that is due stays on top, and all else takes turns below it."""

from scoreboard.rules.darts import format_dart
from scoreboard.screens.compact.head import Head
from scoreboard.screens.compact.reel import LIT, WIDTH
from scoreboard.screens.compact.words import keyed, parts_of, room_beside, sentence_pages
from scoreboard.screens.fonts import SMALL
from scoreboard.screens.sides import score_of, short_name, shorten, tally_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from scoreboard.hal import Canvas
    from scoreboard.rules.game import Game
    from scoreboard.screens.compact.reel import Line, Pages
    from scoreboard.screens.scenes import Score

_SIGNS = ("-", "/", "\u00d7", "\u2a02")
# What is wanted comes round again after so many other lines.
_BETWEEN_REMINDERS = 5


def match_pages(scene: "Score") -> "Pages":
    game = scene.game
    prompts: list[str] = []
    for text, _ in scene.prompts:
        prompts += [part for part in parts_of(text) or [""] if part not in prompts]
    if scene.banner:
        return _banner(scene.banner[0], prompts[0])
    if scene.seat != game.seat or (game.winners is not None and scene.notes):
        return _result(scene)
    seat = game.winners[0] if game.winners else game.seat
    head = Head(game, seat, scene.in_hand)
    if scene.typed:
        return _typing(head, _spell_hand(scene.typed), prompts)
    if prompts[0][-1:] == "_" and prompts[0][:-1].isdigit():
        return _typing(head, prompts[0], prompts[1:])
    return _waiting(scene, seat, head, prompts)


def _banner(text: str, prompt: str) -> "Pages":
    def paint(canvas: "Canvas") -> None:
        SMALL.draw_enlarged(canvas, text, WIDTH // 2 - SMALL.width(text), 3, LIT, 2)

    if 2 * SMALL.width(text) <= WIDTH:
        yield paint, ""
    else:
        yield from sentence_pages(text)
    # Who is next is on top as soon as the banner has gone.
    if prompt and not prompt.endswith(" next"):
        yield from sentence_pages(prompt)


def _result(scene: "Score") -> "Pages":
    """How a turn ended. It has no large score, so that its thrower does not seem to be due."""
    name = shorten(scene.person, WIDTH)
    for line in [_spell_hand(scene.hand)] * bool(scene.hand) + list(scene.notes) or [""]:
        yield name, line


def _typing(head: Head, typed: str, hints: list[str]) -> "Pages":
    """What has been typed never leaves the screen."""
    for hint in hints:
        yield head.paint, typed
        yield hint, typed
    yield head.paint, typed


def _waiting(scene: "Score", seat: int, head: Head, prompts: list[str]) -> "Pages":
    wanted, rest = _wanted(scene, prompts)
    for line in wanted:
        yield head.paint, line
    count = 0
    for lines in (rest, _standing(scene.game, seat, head.name)):
        for other in lines:
            if count == _BETWEEN_REMINDERS and wanted:
                count = 0
                yield head.paint, wanted[-1]
            count += 1
            yield head.paint, other


def _wanted(scene: "Score", prompts: list[str]) -> tuple[list[str], list[str]]:
    """The lines that lead up to what is wanted now, and those that can follow."""
    hand = [_spell_hand(scene.hand)] if scene.hand else []
    notes = list(scene.notes)
    if scene.choices:
        choices = [keyed(choice) for choice in scene.choices]
        chosen = [">" + choices.pop(scene.selected)]
        # After A or B, the choice that they moved to is what must be seen.
        lead = [] if scene.selected else hand + notes[:1]
        return lead + chosen, choices + notes[bool(lead) :]
    if prompts[0]:
        texts = [text[:-2] + "?" if text.endswith(" _") else text for text in prompts if text]
        return texts[:1], hand + notes[:1] + texts[1:] + notes[1:]
    lead = hand or _thrown(scene.darts)
    if scene.hint:
        darts = " ".join([format_dart(dart) for dart in scene.hint])
        lead += ["set " + darts, "leave %d" % scene.leaves] if scene.leaves else ["go " + darts]
    lead += notes[:1]
    if scene.in_hand:
        lead.append("%d dart%s" % (scene.in_hand, "s" * (scene.in_hand > 1)))
    return lead, prompts[1:] + notes[1:]


def _thrown(darts: "Sequence[int]") -> list[str]:
    if not darts:
        return []
    text = " ".join([format_dart(dart) for dart in darts])
    # The dart just keyed must not wait to slide in.
    return [text] if SMALL.width(text) <= WIDTH else [format_dart(darts[-1]), text]


def _spell_hand(tokens: "Sequence[str]") -> str:
    # A ten has a narrow glyph of its own.
    tokens = [token.replace("10", "\u2469") if len(token) > 2 else token for token in tokens]
    spaced = " ".join(tokens)
    return spaced if SMALL.width(spaced) <= WIDTH or len(tokens) > 8 else "".join(tokens)


def _standing(game: "Game", seat: int, shown_as: str) -> "Iterator[Line]":
    """The other sides, from the one that has just played, and then more about the side on top."""
    seats = game.playing() if game.winners is None else list(range(len(game.sides)))
    others = [other for other in seats if other > seat] + [other for other in seats if other < seat]
    has_tally = any(count for side in seats for _, count in game.tally(side))
    marks = game.marks()
    name = game.called(seat)
    if game.winners is None and shown_as != name and not name[-1].isdigit():
        yield name + " to play"
    for side in others[-1:] + others[:-1] + [seat]:
        if side != seat:
            yield _beside(game, side, score_of(game, side))
        # A figure there is only the last turn, but text is something to know. It is no score.
        turn = game.shown_turn(side)
        if isinstance(turn, str) and turn:
            yield _beside(game, side, "(%s)" % turn)
        if has_tally:
            yield _beside(game, side, tally_of(game, side))
        signs = [
            target + _SIGNS[counts[side]]
            for target, counts, _ in marks
            if counts[side] or side == seat
        ]
        if signs:
            yield short_name(game, side, WIDTH) + ": " + " ".join(signs)


def _beside(game: "Game", seat: int, figure: str) -> "Line":
    return short_name(game, seat, room_beside(figure)), figure
