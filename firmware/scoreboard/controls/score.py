"""What the screen says about a match: the darts, the checkout, the banner and the prompt."""

from ..inputs.gate import PAUSED, PULLING, WAITING
from ..rules import facts
from ..rules.darts import spell_dart
from ..rules.game import LEFT, TOTAL
from ..screens.scenes import BAD, GOOD, PLAIN, Score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.game import Game
    from .console import Console


def banner_for(game: "Game") -> tuple[str, str] | None:
    maximum = game.told(facts.MAXIMUM)
    if game.told(facts.FINISH):
        return "game shot", GOOD
    if game.told(facts.LEG):
        return "leg won", GOOD
    if game.told(facts.BUST):
        return "bust", BAD
    return (str(maximum[2]), GOOD) if maximum else None


def score_scene(console: "Console", game: "Game", digits: str) -> Score:
    scene = Score(game, console.beat)
    state = console.gate.state
    scene.banner = console.banner
    scene.holding = state == PULLING
    if scene.holding or scene.banner or game.winners is not None:
        scene.darts = game.last_thrown
    else:
        scene.darts, scene.hint = game.thrown, game.hint()
    if digits:
        scene.prompt = digits + "_  " + _how_to_end(game, console.beat)
    elif scene.banner:
        scene.prompt = "" if scene.darts else _about_the_banner(game)
    else:
        prompts = _prompts(game, state)
        if console.stuck is not None:
            prompts.append((spell_dart(console.stuck) + " is stuck", BAD))
        scene.prompt, scene.tone = prompts[console.beat % len(prompts)]
    return scene


def _how_to_end(game: "Game", beat: int) -> str:
    wants = game.wants()
    hints = ["# scored" if TOTAL in wants else "# single"]
    hints += ["D left"] if LEFT in wants else ["B double", "C treble"]
    return hints[beat % len(hints)]


def _about_the_banner(game: "Game") -> str:
    fact = game.told(facts.LEG) or game.told(facts.TURN)
    return _side_name(game, fact[1]) if fact else ""


def _side_name(game: "Game", seat: int) -> str:
    label, members = game.sides[seat]
    return label or "+".join(members)


def _prompts(game: "Game", state: str) -> list[tuple[str, str]]:
    """What takes turns on the status line. No text means the darts."""
    darts = [("", PLAIN)]
    if game.winners is not None:
        verdict = "a draw" if game.winners else "abandoned"
        if len(game.winners) == 1:
            verdict = _side_name(game, game.winners[0])[:10].strip() + " wins"
        return [(verdict, GOOD), ("# new game", PLAIN)]
    if state == WAITING:
        return [("press START", GOOD)] + (darts if game.thrown else [])
    if state == PAUSED:
        return [("on hold", BAD), ("press START", GOOD)]
    if state == PULLING:
        return darts + [("pull, then NEXT", BAD)]
    return darts
