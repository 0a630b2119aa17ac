"""The menus that show a person's bests: first the people, then their games, then the figures."""

from scoreboard.features.menus.long_values import MORE, fit_list, list_lines
from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.menus.names import fit_names
from scoreboard.features.stats import bests
from scoreboard.features.stats.figures import format_figure, label_of
from scoreboard.rules import catalogue
from scoreboard.rules.refusal import RefusalError
from scoreboard.ui.console import Console

# So much of a game's name is left beside a long list.
_GAME_LETTERS = 6
# Over a hundred people may have bests, and the heap cannot hold a row for each.
_PEOPLE_A_PAGE = 16


def open_bests(console: Console, can_clear: bool = False) -> None:
    console.modes.open(_people_menu(console, can_clear, ""))


def _people_menu(console: Console, can_clear: bool, after: str) -> Menu:
    found = bests.people_with_bests(console.scorer, _PEOPLE_A_PAGE + 1, after)
    if not found:
        raise RefusalError("there are no %s yet" % ("records" if can_clear else "bests"))
    names = found[:_PEOPLE_A_PAGE]
    rows = [
        Row(label, _open_person, console, name, label, can_clear)
        for name, label in zip(names, fit_names(names))
    ]
    if len(found) > len(names):
        rows.append(Row("more names", _turn_page, console, can_clear, names[-1]))
    return Menu(console, "whose bests?", rows)


def _turn_page(console: Console, can_clear: bool, after: str) -> None:
    console.modes.replace_top(_people_menu(console, can_clear, after))


def _open_person(console: Console, name: str, title: str, can_clear: bool) -> None:
    def clear() -> None:
        bests.clear_bests(console.scorer, name)
        console.modes.close(3)
        console.screen.say("the bests of %s are cleared" % title)

    def confirm() -> None:
        choices = [Row("keep them", console.modes.close), Row("clear", clear)]
        console.modes.open(Menu(console, "clear bests?", choices))

    rows = []
    for variant in bests.variants_played(console.scorer, name):
        # A row has room only for the options' values. The next menu names them.
        words = [word.split("=")[-1] for word in variant.split()]
        values = " ".join([fit_list(words[0][:_GAME_LETTERS], word) for word in words[1:]])
        rows.append(Row(words[0], _open_variant, console, name, variant, value=values))
    if not rows:
        raise RefusalError("%s has no best" % title)
    if can_clear:
        rows.append(Row("clear them all", confirm))
    console.modes.open(Menu(console, title, rows))


def _open_variant(console: Console, name: str, variant: str) -> None:
    words, close = variant.split(), console.modes.close
    rules = catalogue.load(words[0])
    rows = []
    for measure, form in bests.forms_of(console.scorer, name, variant):
        rows.append(Row(label_of(variant, measure), close))
        rows.append(Row("best", close, value=format_figure(rules, measure, form.best)))
        rows.append(Row("recent", close, value=format_figure(rules, measure, form.recent)))
    for word in words[1:]:
        option, _, value = word.partition("=")
        if fit_list(option, value).endswith(MORE):
            rows += [Row(line, close) for line in [option] + list_lines(value)]
        else:
            rows.append(Row(option, close, value=fit_list(option, value)))
    console.modes.open(Menu(console, words[0], rows or [Row("no best yet", close)]))
