"""Builds the scenes of a match: the scores or the hand, banners, and a prompt for what is next."""

from typing import TYPE_CHECKING, Any, TypeAlias

from scoreboard.input.gate import PAUSED, PULLING, WAITING
from scoreboard.rules import facts
from scoreboard.rules.asks import Choose, Darts, Dice
from scoreboard.rules.game import Game
from scoreboard.rules.short_names import forms_in
from scoreboard.screens.fonts import SMALL
from scoreboard.screens.scenes import BAD, GOOD, PLAIN, Listing, Scene, Score
from scoreboard.screens.sides import short_name
from scoreboard.ui.asker import Asker, has_cards, has_two_singles
from scoreboard.ui.legend import BUTTON_HINTS

if TYPE_CHECKING:
    from scoreboard.ui.console import Console


# A RESULT, OUTCOME or NEWS fact, which is shown for one beat. `rules/facts.py` lists their fields.
Banner: TypeAlias = tuple[Any, ...]

_INLINE_LETTERS = 12
# In pixels: a line of the large panel, and what a verb of four letters leaves of it.
_LINE_WIDTH, _BEFORE_VERB = 64, 46
_PULL = "pull, then NEXT"
_KEY_TOTAL = "key total, then #"
# More would keep the next player waiting. The others are first in the recap.
_RESULTS_ANNOUNCED = 2
_KEY_TIPS = ("C help  A card", "D menu")
# In a list, A moves the selection.
_LIST_TIP = "C help  D menu"


def banners_for(game: Game, most_results: int = _RESULTS_ANNOUNCED) -> list[Banner]:
    """Return what to announce after a move, in order. A result or an outcome lasts two beats."""
    banners: list[Banner] = []
    for fact in game.facts:
        if fact[0] in (facts.RESULT, facts.OUTCOME) and most_results:
            most_results -= 1
            banners += [fact, fact]
        elif fact[0] == facts.NEWS:
            banners.append(fact)
    maximum = game.fact(facts.MAXIMUM)
    if game.fact(facts.LEG):
        banners.append((facts.NEWS, "game shot" if game.fact(facts.FINISH) else "leg won", True))
    elif game.fact(facts.BUST) and (not banners or banners[0][0] == facts.OUTCOME):
        # The word is large for one beat, and the reason has the next.
        banners[:1] = [(facts.NEWS, "bust", False)]
    elif maximum:
        _, _, points = maximum
        banners.append((facts.NEWS, str(points), True))
    return banners


def recap_of(game: Game) -> list[Score]:
    """Return a scene for each result and outcome of the latest move."""
    scenes = []
    for fact in game.facts:
        if fact[0] in (facts.RESULT, facts.OUTCOME):
            scenes.append(Score(game, 0))
            announce(scenes[-1], fact)
    return scenes[_RESULTS_ANNOUNCED:] + scenes[:_RESULTS_ANNOUNCED]


def play_scene(console: "Console", game: Game, asker: Asker | None) -> Scene:
    beat = console.screen.beat
    scene = Score(game, beat)
    scene.holding = console.gate.state == PULLING
    if console.screen.banners:
        announce(scene, console.screen.banners[0])
    elif not asker:
        scene.prompts = [verdict_of(game)] + _after_the_match(console)
        scene.shows_average = console.settings.shows_average
    elif isinstance(asker.ask, Choose) and not _fits_a_line(asker):
        return choices_scene(console, asker)
    else:
        scene.hand = game.hand()
        scene.notes = game.notes_for(console.settings.hints)
        scene.shows_average = console.settings.shows_average
        scene.is_brief = bool(console.screen.remarks)
        if _is_for_a_person(console) and asker.is_fresh() and not asker.digits:
            scene.recap = recap_of(game)
            scene.tips = (
                ("START holds play", "then MISS: menu") if console.by_buttons else _KEY_TIPS
            )
        if isinstance(asker.ask, Darts):
            _prompt_for_darts(scene, console, asker, asker.ask)
        elif isinstance(asker.ask, Choose):
            scene.choices = [key + " " + choice.label for key, choice in asker.choices()]
            scene.selected = asker.selected
            # When a hand is shown, the note that names it comes before the question.
            notes, question = list(scene.notes), [asker.ask.prompt]
            scene.notes = notes + question if scene.hand else question + notes
            scene.tips = ()
            for earlier in scene.recap:
                earlier.choices, earlier.selected = scene.choices, scene.selected
        else:
            _prompt_for_keys(scene, console, asker)
    return scene


def choices_scene(console: "Console", asker: Asker) -> Listing:
    game, choices = asker.game, asker.choices()
    rows: list[tuple[str, ...]] = [
        ((key + " " + choice.label).strip(), choice.value) for key, choice in choices
    ]
    # Row 0 is the last and may be off the screen, so repeat it below.
    footers = ["0 " + choice.label for key, choice in choices if key == "0"]
    footers += game.notes_for(console.settings.hints)
    if console.by_buttons:
        footers += BUTTON_HINTS + ["MISS at top: menu"] * asker.is_fresh()
    else:
        footers.append("# pick  " + ("* undo" if asker.is_fresh() else "* back"))
        footers += ["A up  B down"] * (len(rows) > 1) + [_LIST_TIP]
    if console.gate.state == PULLING and not game.thrown:
        footers = [_PULL]
    footer = footers[console.screen.beat % len(footers)]
    listing = Listing(asker.ask.prompt, rows, asker.selected, footer)
    listing.beat, listing.footers = console.screen.beat, footers
    if asker.is_fresh():
        listing.recap = recap_of(game)
    listing.person, listing.sides = game.called(game.seat), game.sides
    score = game.shown_score(game.seat)
    # A score beside a prompt that already has a number in it would be confusing.
    if score is not None and not any(letter.isdigit() for letter in asker.ask.prompt):
        listing.score = str(score)
    return listing


def announce(scene: Score, banner: Banner) -> None:
    """Put a banner on the scene, above the latest darts or the name of who is next."""
    game = scene.game
    if banner[0] == facts.RESULT:
        _, scene.seat, scene.person, scene.hand, words = banner
        scene.notes = (words,)
        scene.is_result = True
    elif banner[0] == facts.OUTCOME:
        _, scene.seat, what, why, is_good = banner
        label, members = game.sides[scene.seat]
        scene.person = game.short_name(scene.seat) if label or members[1:] else members[0]
        scene.outcome = (what, why, GOOD if is_good else BAD)
        scene.is_result = True
    else:
        _, words, is_good = banner
        scene.banner = (words, GOOD if is_good else BAD)
    leg = game.fact(facts.LEG)
    scene.darts = (game.thrown or game.last_thrown)[-3:]
    if not scene.darts:
        words = _name_before(game, leg[1], "") if leg else ""
        if not leg and game.winners is None:
            words = short_name(game, game.seat, _BEFORE_VERB) + " next"
            scene.names_next = True
        scene.prompts = [(words or " ", PLAIN)]


def verdict_of(game: Game) -> tuple[str, str]:
    winners = game.winners or ()
    if len(winners) == 1:
        return _name_before(game, winners[0], " wins"), GOOD
    return "a draw" if winners else "abandoned", GOOD


def _name_before(game: Game, seat: int, words: str) -> str:
    """Return a side's name and then the words. The name is whole if the line has room."""
    whole, short = forms_in(game.sides)[seat]
    return (whole if SMALL.measure(whole + words) <= _LINE_WIDTH else short) + words


def _after_the_match(console: "Console") -> list[tuple[str, str]]:
    what = "goes on" if "night" in console.scorer.require_match().tags else "new game"
    if console.by_buttons:
        return [("START " + what, PLAIN), ("MISS: menu", PLAIN)]
    return [("# " + what, PLAIN), ("* undo  D menu", PLAIN)]


def hides_targets(console: "Console", game: Game) -> bool:
    """Whether the game's targets would be advice, and hints are off."""
    return not console.settings.hints and game.TARGETS_ADVISE and bool(game.hand())


def _is_for_a_person(console: "Console") -> bool:
    """Whether a person is to play. A bot needs no advice, and would wait for it to scroll by."""
    return console.modes.top is console.play


def _fits_a_line(asker: Asker) -> bool:
    choices = [choice for _, choice in asker.choices()]
    if len(choices) > 2 or not asker.is_fresh() or any(choice.value for choice in choices):
        return False
    return sum(len(choice.label) for choice in choices) <= _INLINE_LETTERS


def _key_hints(asker: Asker, done_key: str = "#") -> list[str]:
    done = asker.ask.done
    shown = [choice for choice in asker.offered() if not choice.quiet]
    hints = [done_key + " " + done.label] if done else []
    if shown:
        hints.append("B " + shown[0].label)
    return hints


def _prompt_for_keys(scene: Score, console: "Console", asker: Asker) -> None:
    ask = asker.ask
    prompt, hints = ask.prompt, _key_hints(asker)
    if isinstance(ask, Dice):
        if asker.digits:
            scene.typed = asker.digits + "_" * (ask.count - len(asker.digits))
            hints = ["* delete"]
        if ask.fewest <= len(asker.digits) and not (ask.done and not asker.digits):
            hints = ["# " + ("done" if asker.digits else "none")] + hints
    elif asker.digits:
        scene.is_typing = True
        prompt, hints = asker.digits + "_", ["START picks" if console.by_buttons else "# " + prompt]
    else:
        scene.question = prompt
        prompt += " _"
        hints += ["NEXT: +1"] * console.by_buttons
    if asker.picked:
        scene.notes = [" ".join([str(number) for number in asker.picked[-5:]])] + list(scene.notes)
    scene.prompts = [(prompt + "  " + hint, PLAIN) for hint in hints] or [(prompt, PLAIN)]


def _prompt_for_darts(scene: Score, console: "Console", asker: Asker, ask: Darts) -> None:
    game, state = scene.game, console.gate.state
    if scene.holding:
        scene.darts = (game.thrown or game.last_thrown)[-3:]
    else:
        scene.darts = game.thrown[len(game.thrown) // 3 * 3 :]
        scene.in_hand = ask.in_hand
        is_throwing = _is_for_a_person(console) and not asker.digits
        scene.shows_targets = is_throwing and not hides_targets(console, game)
        hint = game.hint_for(console.settings.doubles) if console.settings.hints else ()
        if hint:
            scene.hint = hint
            scene.leaves = game.left_after(hint)
    # An empty prompt tells the layout to show the darts.
    prompts = [("", PLAIN)]
    if asker.digits:
        hints = ["B double", "C treble"]
        if has_two_singles(game):
            hints = ["A inner", "D outer"] + hints
        else:
            hints = ["# scored" if ask.total else "# single"] + (["D left"] if ask.left else hints)
        scene.is_typing = True
        scene.prompts = [(asker.digits + "_  " + hint, PLAIN) for hint in hints]
        return
    if scene.darts or (scene.hint and game.turns >= len(game.sides)):
        scene.tips = ()  # They would hide something that the thrower needs.
    elif scene.tips is _KEY_TIPS and ask.total:
        if scene.hint:
            prompts.append((_KEY_TOTAL, PLAIN))
        else:
            scene.invitation = _KEY_TOTAL
    elif scene.tips is _KEY_TIPS and has_cards(game):
        scene.tips = ("A # which bed",) + _KEY_TIPS
    if state == WAITING:
        prompts = [("press START", GOOD)] + (prompts if game.thrown else [])
    elif state == PAUSED:
        prompts = [("on hold", BAD), ("press START", GOOD)]
    elif state == PULLING:
        # Once the next turn's bet is called, the last turn's darts would only mislead.
        just_thrown = game.fact(facts.TURN) or (game.thrown and not game.fact(facts.PULL))
        prompts = (prompts if just_thrown else []) + [(_PULL, BAD)]
    elif _is_for_a_person(console) and (
        hints := _key_hints(asker, "NEXT:" if console.by_buttons else "#")
    ):
        prompts.append(("  ".join(hints), PLAIN))
    if console.play.stuck is not None:
        prompts.append((game.dart_name(console.play.stuck) + " is stuck", BAD))
    scene.prompts = prompts
