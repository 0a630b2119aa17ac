"""`chalker logs`: pull, import, list, correct and export the archive's matches."""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.printing import print_file, print_notice
from chalker.season import corrections, export, opening, tables
from chalker.season.archive import locate
from chalker.season.filing import Clerk
from chalker.season.intake import Intake, read_files
from chalker.season.options import add_archive, add_filters, add_reading, chosen, day, typed
from chalker.season.selection import Selection, find_numbers, listing
from chalker.season.wording import count_of

if TYPE_CHECKING:
    from chalker.logs.pull import Pull

Action = Callable[[argparse.Namespace, Path], int]

_MATCH_HELP = "a match's number or id, or a range such as 4-9"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, act: Action, summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(
            name, help=summary, description=summary, formatter_class=parser.formatter_class
        )
        added.set_defaults(act=act)
        return added

    pull = action("pull", _pull, "file the board's matches in the archive")
    pull.add_argument("--out", type=Path, metavar="DIR", help="also write each as a .chalk file")
    # The action's value would replace the command's, so each has its own.
    for each, dest in ((parser, "first_ports"), (pull, "ports")):
        each.add_argument(
            "--port",
            dest=dest,
            action="append",
            default=[],
            metavar="PORT",
            help="a serial device, or a pyserial URL such as socket://127.0.0.1:5010; "
            "may be repeated (default: the one attached scoreboard)",
        )

    importing = action("import", _import, "file the matches of logs in the archive")
    importing.add_argument(
        "files", nargs="+", metavar="FILE", help="a log, a sheet or an n01 match; - is stdin"
    )
    importing.add_argument(
        "--replace", action="store_true", help="prefer these copies where the archive's differ"
    )
    add_reading(importing)

    listed = action("list", _list, "list the archive's matches")
    listed.add_argument("--json", action="store_true", help="print a JSON object for each match")
    add_filters(listed)

    show = action("show", _show, "show a match of the archive")
    show.add_argument("matches", type=typed, nargs="+", metavar="MATCH", help=_MATCH_HELP)
    form = show.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON object for each match")
    form.add_argument(
        "--copy",
        type=int,
        metavar="N",
        help="print a text of it as filed; 0 is the one that stands",
    )

    out = action("export", _export, "write the archive's matches as a log, CSV or JSON")
    out.add_argument(
        "matches", type=typed, nargs="*", metavar="MATCH", help=f"{_MATCH_HELP} (default: all)"
    )
    out.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")
    out.add_argument("--format", choices=export.FORMATS, help="default: by FILE's ending, or chalk")
    add_filters(out)

    edit = action("edit", _edit, "correct the date, event or names of matches")
    edit.add_argument("matches", type=typed, nargs="+", metavar="MATCH", help=_MATCH_HELP)
    edit.add_argument("--date", type=day, help="such as 2026-03-06")
    edit.add_argument("--event", type=typed, help="'' for none")
    edit.add_argument(
        "--rename",
        type=typed,
        nargs=2,
        action="append",
        metavar=("OLD", "NEW"),
        help="in these matches only",
    )
    edit.add_argument(
        "--void",
        action=argparse.BooleanOptionalAction,
        help="leave them out of the figures, and strike them out of a fixture",
    )

    merge = action("merge", _merge, "make two spellings one player, now and from now on")
    merge.add_argument("old", type=typed, metavar="OLD", help="the spelling that goes")
    kept = merge.add_mutually_exclusive_group(required=True)
    kept.add_argument("new", type=typed, nargs="?", metavar="NEW", help="the spelling that stays")
    kept.add_argument("--undo", action="store_true", help="make OLD a player of their own again")

    join = action("join", _join, "make one fixture of the nights on which it was played")
    join.add_argument(
        "matches", type=typed, nargs="+", metavar="MATCH", help="any match of each night"
    )
    join.add_argument("--undo", action="store_true", help="part that fixture's nights again")

    add_archive(parser, *actions.choices.values())


def run(options: argparse.Namespace) -> int:
    act: Action = options.act
    return act(options, locate(options.archive))


def _pull(options: argparse.Namespace, path: Path) -> int:
    ports = list(dict.fromkeys(options.first_ports + options.ports))
    if len(ports) < 2:
        return _pull_board(ports[0] if ports else None, options.out, path)
    status = 0
    for port in ports:
        print(printable(f"{port}:"), flush=True)
        try:
            status = max(status, _pull_board(port, options.out, path))
        except ChalkerError as error:
            print_notice(f"chalker: {port} was not pulled: {error}")
            status = max(status, error.exit_status)
    return status


def _pull_board(port: str | None, folder: Path | None, path: Path) -> int:
    from chalker.device.connection import Connection
    from chalker.logs.pull import mark_as_pulled, pull_matches
    from chalker.season.pulled import file_pull

    with Connection(port) as connection:
        pull = pull_matches(connection)
        saved = _save_files(pull, folder) if folder else ""
        intake, warnings = file_pull(pull, path)
        for warning in warnings:
            print_notice(warning)
        print(intake.summary() + saved)
        try:
            mark_as_pulled(connection, pull)
        except ChalkerError as error:
            print_notice(f"The matches are filed, but the board could not be told so: {error}")
    return intake.status


def _save_files(pull: "Pull", folder: Path) -> str:
    """Write each match to the folder, and return a line for the summary."""
    from chalker.logs.pull import SaveOutcome, save

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChalkerError(f"cannot make the folder {folder}: {error.strerror}") from error
    outcomes: Counter[str] = Counter()
    for match in pull.matches:
        outcome = save(match, folder)
        outcomes[outcome] += 1
        if outcome is SaveOutcome.KEPT:
            file = folder / match.file_name()
            print_notice(f"{file} differs from the board's copy, and is kept; move it to pull that")
    counts = "".join(f", {count} {outcome}" for outcome, count in sorted(outcomes.items()))
    return f"\n{count_of(len(pull.matches), 'match')} in {folder}{counts}"


def _import(options: argparse.Namespace, path: Path) -> int:
    logs = read_files(options.files, dict(options.column), options.dates)
    with opening.for_writing(path) as archive:
        intake = Intake(Clerk(archive, options.replace, options.keep_going, options.dates))
        intake.take_files(logs)
    print(intake.summary())
    return intake.status


def _list(options: argparse.Namespace, path: Path) -> int:
    from chalker.season.terminal import print_table

    with opening.for_reading(path) as archive:
        season = chosen(archive, options)
        matches = listing(archive, season.selection.played_by(season.people))
    if options.json:
        for match in matches:
            print(json.dumps(match))
    elif not matches:
        print(printable(f"There are no matches to list in {path}."))
    else:
        print_table(tables.matches(matches))
        if any(match["date_assumed"] for match in matches):
            print("* The day it was filed: the log has no date.")
    return 0


def _show(options: argparse.Namespace, path: Path) -> int:
    from chalker.season.showing import copy_text, print_match

    with opening.for_reading(path) as archive:
        numbers = find_numbers(archive, options.matches)
        for index, match in enumerate(listing(archive, Selection().numbered(numbers))):
            if options.json:
                print(json.dumps(export.whole(archive, match)))
            elif options.copy is not None:
                print_file(copy_text(archive, match["number"], options.copy))
            else:
                print(end="\n" * bool(index))
                print_match(archive, match)
    return 0


def _export(options: argparse.Namespace, path: Path) -> int:
    from chalker.season.output import save

    form = options.format or (options.out.suffix[1:].lower() if options.out else "chalk")
    if form not in export.FORMATS:
        raise ChalkerError("end the file's name in .chalk, .csv or .json, or give --format")
    with opening.for_reading(path) as archive:
        season = chosen(archive, options)
        selection = season.selection.played_by(season.people)
        if options.matches:
            selection = selection.numbered(find_numbers(archive, options.matches))
        matches = listing(archive, selection)
        written = matches if options.matches else [match for match in matches if match["counted"]]
        text = export.FORMATS[form](archive, written)
    if len(written) < len(matches):
        left_out = count_of(len(matches) - len(written), "match")
        print_notice(f"{left_out} void or set aside, and left out: export those by number")
    if options.out:
        # Without a byte order mark, Excel reads a CSV file in the local code page.
        save(options.out, "\ufeff" * (form == "csv") + text, [path])
        print(printable(f"Wrote {count_of(len(written), 'match')} to {options.out}."))
    else:
        print_file(text)
    return 0


def _edit(options: argparse.Namespace, path: Path) -> int:
    if all(each is None for each in (options.date, options.event, options.rename, options.void)):
        raise ChalkerError("say what to change: --date, --event, --rename or --void")
    with opening.for_writing(path) as archive:
        numbers = find_numbers(archive, options.matches)
        corrections.edit(
            archive, numbers, options.date, options.event, options.rename, options.void
        )
    print(f"Corrected {count_of(len(numbers), 'match')}.")
    return 0


def _merge(options: argparse.Namespace, path: Path) -> int:
    with opening.for_writing(path) as archive:
        if options.undo:
            corrections.unmerge(archive, options.old)
            message = f"{options.old} is a player of their own again."
        else:
            name, count = corrections.merge(archive, options.old, options.new)
            message = f"{options.old} is now {name}, in {count_of(count, 'match')} and any to come."
    print(printable(message))
    return 0


def _join(options: argparse.Namespace, path: Path) -> int:
    from chalker.season.joining import join, unjoin
    from chalker.season.night_cards import card_of

    with opening.for_writing(path) as archive:
        numbers = find_numbers(archive, options.matches)
        if options.undo:
            unjoin(archive, numbers)
            message = "The nights are no longer joined by hand."
        else:
            fixture = join(archive, numbers)
            card = card_of(fixture)
            lines = [f"One fixture: {' '.join(card.title)}, {card.outcome}."]
            lines += [f"Match {new} replaces match {old}." for old, new in fixture.overridden]
            message = " ".join(lines)
    print(printable(message))
    return 0
