"""`chalker night`: set up and run a league night, a tournament or winner stays on."""

import argparse
import json
import random
import secrets
from datetime import date
from typing import TYPE_CHECKING, Any

from chalker.cli import add_port_option
from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.panel_names import warn_of_undrawable
from chalker.parsing.people import entrants, line_ups, two_sides
from scoreboard.features.nights.kinds import VARIANTS
from scoreboard.rules.refusal import RefusalError

if TYPE_CHECKING:
    from chalker.device.connection import Connection

Night = dict[str, Any]

_PUB_NIGHTS = {
    "knockout": "start a knockout for 3 to 16",
    "round-robin": "start a round robin for 3 to 16",
    "stays-on": "start winner stays on, with a queue in that order",
}
_VARIANT_HELP = {
    "knockout": "the losing semi-finalists play for third place",
    "round-robin": "everyone meets everyone twice",
}
_TEAMS_HELP = "the home team, or both teams (default: this board's next fixture)"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action")

    def add(name: str, summary: str, names: str = "", count: str = "+") -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=summary, formatter_class=parser.formatter_class)
        if names:
            action.add_argument("names", nargs=count, metavar="NAME", help=names)
        return action

    add("show", "print the night as it stands (the default)")
    league = add("league", "start a fixture", "the home team and the away team")
    league.add_argument("--card", help="the games (default: the setting league-card)")
    fixture = add("fixture", "start or resume a fixture of the loaded league", _TEAMS_HELP, "*")
    fixture.add_argument(
        "--date", type=date.fromisoformat, help="its date, like 2027-01-08 (default: the next)"
    )
    fixture.add_argument(
        "--from-game", metavar="N", help="the games before that were played on another board"
    )
    starts = [league]
    for kind, summary in _PUB_NIGHTS.items():
        start = add(kind, summary, "who plays; a pair is Ann+Cat")
        start.add_argument("--game", help='like "501 best of 3" (default: the menu\'s first)')
        start.add_argument("--starter", help='like "bull decider" (default: the settings)')
        if kind != "stays-on":
            start.add_argument(
                "--seeded", action="store_true", help="best first, not a random draw"
            )
            variant = VARIANTS[kind]
            start.add_argument(
                f"--{variant}",
                dest="variant",
                action="store_const",
                const=variant,
                help=_VARIANT_HELP[kind],
            )
        starts.append(start)
    for start in starts:
        start.add_argument("--event", metavar="TITLE", help="the night's name")
    next_game = add("next", "start the next game", "who plays it, like Ann+Cat v Bob+Dan", "*")
    forfeit = add("forfeit", "give a game to the other side", "the team or player who forfeits")
    for action in (next_game, forfeit):
        action.add_argument("--game", metavar="N", help="that game of a league's card")
    move = add("move", "change the order of a card or a queue", "a game's number, or a player")
    move.add_argument("--to", type=int, default=0, metavar="N", help="its position (default: next)")
    add("withdraw", "take a player out, or forfeit a team's games", "the player or team")
    add("join", "add to the queue or the draw, or take back a withdrawal", "who joins")
    add("end", "end the night, or adjourn a loaded league's fixture")
    add("codes", "print the result codes of the latest fixtures that have ended")
    for each in (parser, *actions.choices.values()):
        unset = False if each is parser else argparse.SUPPRESS
        each.add_argument("--json", action="store_true", default=unset, help="print it as JSON")
    add_port_option(parser, *actions.choices.values())


def run(options: argparse.Namespace) -> int:
    from chalker.device.connection import Connection, explaining_old_firmware
    from chalker.league.loading import ask_about_league
    from chalker.league.on_board import choose_fixture

    if options.action == "codes":
        from chalker.league.board_codes import print_kept_codes

        return print_kept_codes(options.port, options.json)
    try:
        start = _start_arguments(options) if options.action in ("league", *_PUB_NIGHTS) else None
        with (
            explaining_old_firmware("this firmware has no nights"),
            Connection(options.port) as connection,
        ):
            night = connection.ask("night")["night"]
            if options.action == "fixture":
                home, number = choose_fixture(connection, options.names, options.date)
                chosen = {"names": home, "fixture": number, "game": options.from_game}
                connection.ask("night-do", do="start", id=secrets.token_hex(8), **chosen)
            elif start:
                if start.get("variant"):
                    ask_about_league(connection)  # Older firmware would ignore the variant.
                connection.ask("night-do", do="start", id=secrets.token_hex(8), **start)
                warn_of_undrawable(start["names"] or "")
            elif options.action not in (None, "show"):
                _act(connection, night, options)
            if options.action not in (None, "show"):
                night = connection.ask("night")["night"]
    except RefusalError as refusal:
        raise ChalkerError(printable(str(refusal))) from refusal
    if options.json:
        print(json.dumps({"night": night}))
    else:
        _print(night)
    return 0


def _start_arguments(options: argparse.Namespace) -> dict[str, str | None]:
    """Return the arguments of the request that starts a night."""
    from chalker.config.league_card import normalize_card
    from chalker.parsing.games import normalize_game
    from scoreboard.rules.sides import read_name

    start = {"kind": options.action, "title": options.event}
    if options.action == "league":
        teams = two_sides(options.names) or options.names
        if len(teams) != 2:
            raise RefusalError('give two teams, like "Red Lion" Crown or Red Lion v Crown')
        card = None if options.card is None else normalize_card(options.card)
        return start | {"names": ",".join(map(read_name, teams)), "game": card}
    names = entrants(options.names)
    if len(names) == 1:
        names = entrants(names[0].split())
    if options.action != "stays-on" and not options.seeded:
        random.shuffle(names)
    game = None if options.game is None else normalize_game(options.game)
    starter = options.starter and " ".join(options.starter.lower().split())
    starter = starter and starter.replace("every leg", "every-leg").replace("in order", "in-order")
    start["variant"] = getattr(options, "variant", None)
    return start | {"names": ",".join(names), "game": game, "starter": starter}


def _act(connection: "Connection", night: Night | None, options: argparse.Namespace) -> None:
    """Carry out any action other than starting or showing a night."""
    if night is None:
        raise RefusalError("no night is under way: 'chalker night --help' shows how to start one")
    action, is_league = options.action, night["kind"] == "league"

    def do(what: str, **arguments: object) -> None:
        connection.ask("night-do", do=what, id=night["id"], step=night["step"], **arguments)
        night.update(connection.ask("night")["night"] or {})

    if action == "end":
        do("end")
    elif action == "next":
        names = entrants(options.names)
        sides = line_ups(options.names) if is_league else [_entrant(night, n) for n in names]
        if night.get("fixture"):
            from chalker.league.on_board import registered_names

            sides = registered_names(connection, night["names"], sides)
        do("next", names=",".join(sides), game=options.game)
        warn_of_undrawable(",".join(sides))
    elif action == "join":
        for name in entrants([" ".join(options.names)]):
            do("join", name=name)
            warn_of_undrawable(name)
    elif action == "move":
        name = " ".join(options.names)
        do("move", name=name if is_league else _entrant(night, name), to=options.to)
    elif action == "withdraw" and is_league:
        team = _entrant(night, " ".join(options.names))
        while night["next"]:
            do("forfeit", name=team)
    else:
        name = _entrant(night, " ".join(options.names))
        do(action, name=name, game=getattr(options, "game", None))


def _entrant(night: Night, name: str) -> str:
    """Return the night's own form of a typed name of a team or player."""
    from chalker.config.values import match_name

    kind = "team" if night["kind"] == "league" else "player"
    return name if name in night["names"] else match_name(name, night["names"], kind)


def _print(night: Night | None) -> None:
    from chalker.league.board_codes import code_line
    from chalker.season.tables import Table
    from chalker.season.terminal import print_heading, print_table

    if night is None:
        print("No night is under way.")
        return
    print_heading(night["title"])
    print(printable(night["headline"]))
    if night["kind"] == "league":
        print(
            printable(f"Game {night['next']} is due." if night["next"] else "The card is complete.")
        )
    if night.get("code"):
        print(code_line(night["code"]))
    for table in night["tables"]:
        print()
        text_columns = tuple(range(len(table["columns"])))
        print_table(Table(table["title"], table["columns"], table["rows"], text_columns))
