"""Many virtual boards on one bridge: the time from a dart's acknowledgement to a subscriber."""

import argparse
import json
import multiprocessing
import select
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from random import Random

from chalker.sim.board import VirtualBoard
from chalker.sim.flash import Chip
from chalker.sim.wire import TcpWire
from scoreboard.rules.darts import DOUBLE, SINGLE, TREBLE
from tests.support.mosquitto import Mosquitto

MOST_P99_MS = 50
SETTLING_SECONDS = 5
IDLE_STEP_SECONDS = 0.25

# (board, record)
Dart = tuple[str, int]


def throw_darts(count: int, seconds: int, pipe: Pipe) -> None:
    """All boards share this process. Each throws once a second, at a moment of its own."""
    chance = Random(1)
    wires = [TcpWire("127.0.0.1:0") for _ in range(count)]
    boards = {wire: VirtualBoard(Chip(), wire) for wire in wires}
    for board in boards.values():
        board.app.console.change_setting("build", "bridge")
        board.start("x01 start=9999", "Ann, Bob")
    pipe.send([wire.url for wire in wires])

    def serve(until: float) -> None:
        while (left := until - time.monotonic()) > 0:
            owners = {each: wire for wire in wires for each in wire.sockets()}
            for ready in select.select(owners, [], [], left)[0]:
                step(boards[owners[ready]])

    while not pipe.poll():
        serve(time.monotonic() + IDLE_STEP_SECONDS)
        for board in boards.values():
            step(board)
    moments = [(chance.random(), board) for board in boards.values()]
    moments.sort(key=lambda pair: pair[0])
    began, acknowledged = time.monotonic(), dict[Dart, float]()
    for second in range(seconds):
        for moment, board in moments:
            serve(began + second + moment)
            scorer = board.app.scorer
            board.play(chance.choice((SINGLE, DOUBLE, TREBLE)) << 5 | chance.randint(1, 20))
            acknowledged[board.name, scorer.journal.last] = time.monotonic()
            step(board)
    serve(time.monotonic() + SETTLING_SECONDS)
    pipe.send(acknowledged)


def step(board: VirtualBoard) -> None:
    while board.app.step():
        pass


class Listener:
    def __init__(self) -> None:
        self.started: set[str] = set()
        self.darts: list[tuple[Dart, float]] = []

    def hear(self, text: bytes) -> None:
        now, event = time.monotonic(), json.loads(text)
        self.started.add(event["board"])
        if event["type"] == "dart":
            self.darts.append(((event["board"], event["record"]), now))

    def report(self, name: str, acknowledged: dict[Dart, float]) -> bool:
        heard = dict(self.darts)
        lost, doubled = len(acknowledged.keys() - heard), len(self.darts) - len(heard)
        delays = [1000 * (at - acknowledged[dart]) for dart, at in self.darts]
        p99 = statistics.quantiles(delays, n=100)[98]
        holds = not lost and not doubled and p99 < MOST_P99_MS
        print(
            f"{'met ' if holds else 'MISS'}  {name:<12}{len(acknowledged):,} darts, {lost} lost, "
            f"{doubled} doubled; median {statistics.median(delays):.1f} ms, p99 {p99:.1f} ms, "
            f"worst {max(delays):.1f} ms"
        )
        return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=64)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    ours, theirs = multiprocessing.Pipe()
    arguments = (options.boards, options.seconds, theirs)
    multiprocessing.Process(target=throw_darts, args=arguments, daemon=True).start()
    ports = [f"--port={url}" for url in ours.recv()]
    lines, broker = Listener(), Listener()
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder), "set_tcp_nodelay true") as mosquitto,
    ):
        mosquitto.subscribe("chalker/+/event", lambda message: broker.hear(message.payload))
        command = [sys.executable, "-m", "chalker", "bridge", "--json", *ports]
        command += ["--mqtt", mosquitto.url]
        command += ["--state", str(Path(folder, "state"))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bridge:
            assert bridge.stdout
            threading.Thread(target=all_lines, args=(bridge.stdout, lines.hear)).start()
            while min(len(lines.started), len(broker.started)) < options.boards:
                if bridge.poll() is not None:
                    sys.exit("the bridge has stopped")
                time.sleep(1)
            time.sleep(SETTLING_SECONDS)
            ours.send("go")
            acknowledged = ours.recv()
            bridge.terminate()
    print(f"{options.boards} boards, a dart a second each, to both targets at once")
    results = [broker.report("MQTT", acknowledged), lines.report("JSON lines", acknowledged)]
    sys.exit(not all(results))


def all_lines(stream: Iterator[bytes], hear: Callable[[bytes], None]) -> None:
    for line in stream:
        hear(line)


if __name__ == "__main__":
    main()
