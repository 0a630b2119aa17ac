"""`chalker replay`: play logs through the rules, and print or show the results."""

import argparse
import gc
import io
import json
import sys
from collections.abc import Callable

from chalker.errors import ChalkerError
from chalker.imports.columns import add_column_option
from chalker.imports.converted import Converted
from chalker.imports.sources import open_matches
from chalker.logs.referee import LocalReferee, Referee, State, TooLongError
from chalker.logs.replay import Replay
from chalker.logs.result import describe
from chalker.parsing.dates import ORDERS
from chalker.printing import print_notice
from chalker.show import FASTEST, SLOWEST

_encode = json.JSONEncoder(check_circular=False).encode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a log, a sheet or an n01 match; - is standard input",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON object for each match")
    form.add_argument("--steps", action="store_true", help="print a JSON object for each move")
    form.add_argument(
        "--show", action="store_true", help="play it on the virtual LEDs, or with --port on a wall"
    )
    parser.add_argument(
        "--keep-going", action="store_true", help="report a refused move and go on with the next"
    )
    parser.add_argument(
        "--port",
        help="have the scoreboard at this device or pyserial URL play the moves; "
        "its own match and logs are left alone",
    )
    parser.add_argument("--gif", metavar="FILE", help="write it as an animated picture of the LEDs")
    parser.add_argument(
        "--speed", type=_speed, default=1, metavar="N", help="moves a second, shown or in a picture"
    )
    parser.add_argument("--match", type=int, metavar="N", help="show or picture only the Nth match")
    parser.add_argument("--dates", choices=ORDERS, help="how to read a date like 06/03/2026")
    add_column_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.show or options.gif:
        return _show(options)
    if options.match is not None:
        raise ChalkerError("--match goes with --show or --gif")
    if options.port is None:
        # Everything loaded so far is permanent, so spare the garbage collector from scanning it.
        gc.freeze()
        if isinstance(sys.stdout, io.TextIOWrapper) and "-" not in options.files:
            sys.stdout.reconfigure(write_through=False)
        return _replay(options, LocalReferee())
    from chalker.device.board_referees import ReplayReferee
    from chalker.device.connection import Connection

    with Connection(options.port) as connection, ReplayReferee(connection) as referee:
        return _replay(options, referee)


def _speed(text: str) -> float:
    speed = float(text) if text.replace(".", "", 1).isdecimal() else 0
    if not SLOWEST <= speed <= FASTEST:
        raise argparse.ArgumentTypeError(f"takes {SLOWEST:g} to {FASTEST:g}")
    return speed


def _replay(
    options: argparse.Namespace,
    referee: Referee,
    record_step: Callable[[State], None] | None = None,
) -> int:
    status = 0
    for path in options.files:
        try:
            is_clean = _replay_file(path, options, referee, record_step)
        except TooLongError as error:
            raise TooLongError(f"{path}: {error}") from None
        if not is_clean:
            status = 1
            if not options.keep_going:
                break
    return status


def _replay_file(
    path: str,
    options: argparse.Namespace,
    referee: Referee,
    record_step: Callable[[State], None] | None,
) -> bool:
    source = open_matches(path, dict(options.column), options.dates)
    converted = source if isinstance(source, Converted) else None

    def trace(line: int, reason: str = "") -> tuple[int, str]:
        return converted.trace(line, reason) if converted else (line, reason)

    def on_step(step: State) -> None:
        if converted:
            step["line"], reason = trace(step["line"], step.get("error", ""))
            if "error" in step:
                step["error"] = reason
        if record_step:
            record_step(step)
        if options.steps:
            _print_json(step)

    def on_match(line: int, game: str, summary: State) -> None:
        if options.json:
            _print_json(summary)
        else:
            _print_match(path, referee, trace(line)[0], game, summary)

    replay = Replay(
        referee,
        on_refusal=lambda line, reason: _print_refusal(path, *trace(line, reason)),
        on_step=on_step if options.steps or record_step else None,
        on_match=None if options.steps else on_match,
        keep_going=options.keep_going,
        on_note=None if converted else lambda line, advice: _print_note(path, line, advice),
    )
    if isinstance(source, Converted):
        for fault in source.faults:
            _print_refusal(path, *fault)
        return bool(source.lines) and replay.run(source.lines) and not source.faults
    return replay.run(source)


def _show(options: argparse.Namespace) -> int:
    from pathlib import Path

    from chalker.show.frames import FrameRecorder
    from chalker.show.play import frames_of_match, play

    if options.port is not None and not options.show:
        raise ChalkerError("a picture is drawn on this computer: leave out --port, or add --show")
    if options.gif and not options.gif.lower().endswith(".gif"):
        # Otherwise `--gif a.chalk b.chalk` would overwrite the first log.
        raise ChalkerError(f"--gif takes the picture's name, like match.gif, not {options.gif}")
    recorder = FrameRecorder()
    status = _replay(options, recorder, recorder.note_step)
    if not recorder.frames:
        return status
    frames = (
        recorder.frames
        if options.match is None
        else frames_of_match(recorder.frames, options.match)
    )
    if options.gif:
        from chalker.show.gif import write_gif

        write_gif(Path(options.gif), frames, options.speed)
    if options.show:
        play(frames, options.speed, options.port)
    return status


def _print_refusal(path: str, line: int, reason: str) -> None:
    print_notice(f"{path}:{line}: {reason}")


def _print_note(path: str, line: int, advice: str) -> None:
    _print_refusal(path, line, f"note: {advice}")


def _print_json(state: State) -> None:
    sys.stdout.write(_encode(state) + "\n")


def _print_match(path: str, referee: Referee, line: int, game: str, summary: State) -> None:
    print(describe(f"{game}  ({path}, line {line})", summary, referee.sheet()), end="\n\n")
