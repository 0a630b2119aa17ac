"""Runs the real command, with a kill or an error at one chosen system call, or a full disk."""

import os
import re
import resource
import shutil
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psutil
import pytest

from tests.support.bridges import eventually
from tests.support.commands import COMMAND

NEED_ROOM = ("write", "pwrite64", "fsync", "fdatasync", "mkdir", "mkdirat")
_RENAMES = ("rename", "renameat", "renameat2")
_OTHERS = ("unlink", "unlinkat", "rmdir", "ftruncate", "chmod", "fchmodat", "flock")
# The question mark lets strace ignore a call that this processor lacks.
_CHANGES = ",".join(f"?{name}" for name in (*NEED_ROOM, *_RENAMES, *_OTHERS))
_SLEEPS = "?nanosleep,?clock_nanosleep"


class Call(NamedTuple):
    name: str
    count: int


def start(arguments, folder, before=(), **options):
    # Writing bytecode would change the counts from one run to the next.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
    environment["XDG_RUNTIME_DIR"] = str(folder.parent)
    return subprocess.Popen(
        [*before, *COMMAND, *map(str, arguments)],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        **options,
    )


def finish(process):
    out, err = process.communicate(timeout=600)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def calls_of(arguments, folder):
    """Run the command, and list each call by which it changes a file."""
    trace = folder.with_name("trace")
    done = finish(start(arguments, folder, _strace(trace)))
    assert (done.returncode, done.stderr) == (0, "")
    counts, calls = Counter(), []
    for name, first in re.findall(r"^(\w+)\((\d*)", trace.read_text(), re.MULTILINE):
        counts[name] += 1
        if first not in ("1", "2"):
            calls.append(Call(name, counts[name]))
    return calls


def start_with(accident, call, arguments, folder, trace=os.devnull):
    """`accident` is in strace's syntax, such as `signal=KILL` or `error=ENOSPC`."""
    injection = f"inject={call.name}:{accident}:when={call.count}"
    return start(arguments, folder, [*_strace(trace), "-e", injection])


def interleave(first, call, second, folder):
    """Pause one command at a call and run another. Return both results and whether it waited."""
    traces = [folder.with_name(name) for name in ("first-trace", "second-trace")]
    for trace in traces:
        trace.write_text("")
    one = start_with("signal=STOP", call, first, folder, traces[0])
    eventually(lambda: "stopped by SIGSTOP" in traces[0].read_text())
    try:
        other = start(second, folder, _strace(traces[1], _SLEEPS))
        with ThreadPoolExecutor() as pool:
            ending = pool.submit(finish, other)
            # SQLite sleeps between its tries for a lock.
            eventually(lambda: ending.done() or "sleep(" in traces[1].read_text())
            has_waited = not ending.done()
            _resume(one)
            return finish(one), ending.result(), has_waited
    finally:
        _resume(one)


def _resume(tracer):
    if tracer.poll() is None:
        for command in psutil.Process(tracer.pid).children():
            command.resume()


def with_room_for(size, arguments, folder):
    """Run the command with a limit on the size of the files that it writes."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return finish(start(arguments, folder, preexec_fn=limit))


def _strace(trace, calls=_CHANGES):
    if not shutil.which("strace"):
        pytest.skip("strace is not installed")
    return ["strace", "-o", str(trace), "-e", f"trace={calls}"]
