"""Loads features when they are needed, and unloads them when they are not.

MicroPython keeps imported code in the heap, and all the firmware together is larger than a Pico's
heap. So only the core stays loaded. There is one rule: a feature or game that is not in use is
unloaded. The app applies it whenever no work is due, and it is also applied before a game loads.

Unloading only removes a module from the import cache. Code that is still running, or that an
object still refers to, stays in memory until the garbage collector finds it unused.
"""

import gc
import sys
from typing import Any

from scoreboard.hal import Board

_ON_MICROPYTHON = sys.implementation.name == "micropython"
_FEATURES = "scoreboard.features."
_GAMES = "scoreboard.games."
# It is a feature too, but lives among the drivers because it touches hardware.
_CLOCK_DRIVER = "scoreboard.drivers.clock"
# No dart needs these either. The core imports them only inside functions.
_RARELY_USED = ("entry_points", "rules.catalogue", "rules.dart_errors")
# MicroPython's table of names holds this many, and then grows by 7.7 KB. It never has to again.
_NAMES_IN_TABLE = 1260
# More than any game adds, or a night's menu.
_SPARE_NAMES = 100
# Enough for work that is being done again, and so has most of its names already.
_SPARE_NAMES_AGAIN = 40
# What one match's menus and result, the set-up menu and the next game may need between them.
_NAMES_PER_MATCH = 300
# Enough for that table, or for two of the journal's segments, which are read in one piece.
_LARGEST_ALLOCATION = 8192
_GAPS_FILLED = 200
# Bytes allocated between garbage collections. Long-lived objects that are allocated among garbage
# fragment the heap, so the threshold is low in menus, between matches and for the rarer requests.
# During play it is high, so that a dart or an undo needs no collection.
_LOW_GC_THRESHOLD, _HIGH_GC_THRESHOLD = 8192, 32768
_SHORT_OF_HEAP = 40 * 1024

_classes_in_use: list[type] = []
_module_count = 0
_names_made = 0
_work_done: set[str] = set()
# The latest answer of `_names_left`.
_names_spare = 0


def find(name: str) -> Any:
    """Return the function or class with this name in `entry_points.HOOKS`."""
    from scoreboard.entry_points import HOOKS

    # Not through `load_feature`: imports nest deeply, and a Pico's stack is small.
    module = _FEATURES + _module_for(name, HOOKS)
    __import__(module)
    return getattr(sys.modules[module], name)


def find_request(verb: str) -> Any:
    """Return the function that answers a serial verb in `entry_points.REQUESTS`, or None."""
    from scoreboard.entry_points import REQUESTS

    _set_gc_threshold(_LOW_GC_THRESHOLD)
    module = _module_for(verb, REQUESTS)
    return load_feature(module).answer if module else None


def load_feature(module: str) -> Any:
    """Return a module of `features/`, given a name such as `nights.league`."""
    return _import(_FEATURES + module)


def load_game(module: str) -> Any:
    """Return a module of `games/`, given a name such as `pub.x01`."""
    if _GAMES + module not in sys.modules:
        # One request can name every game, so this cannot wait for an idle moment.
        _unload(_GAMES)
        make_room_for_names(module)
    return _import(_GAMES + module)


def has_loaded_more() -> bool:
    """Whether anything has been imported since the last `unload_unused`."""
    return len(sys.modules) != _module_count


def unload_unused(in_use: list[object]) -> None:
    """Unload every feature and game but those that define these objects or classes."""
    global _classes_in_use, _module_count
    classes = [each if isinstance(each, type) else type(each) for each in in_use if each]
    if classes != _classes_in_use or has_loaded_more():
        _classes_in_use = classes
        for package in (_FEATURES, _GAMES, _CLOCK_DRIVER):
            _unload(package)
        for name in _RARELY_USED if _ON_MICROPYTHON else ():
            _forget("scoreboard." + name)
        _module_count = len(sys.modules)


def unload_features(board: Board) -> None:
    """Unload unused features and collect them now, so that what loads next can take their place."""
    _unload(_FEATURES)
    board.collect()


def make_room_for_names(work: str) -> None:
    """If the table of interned names is nearly full, make MicroPython enlarge it now.

    That takes one large piece of heap, which may not be free in the middle of loading a game or a
    night. A board starts with about 850 names, so this matters only after several different games.
    """
    spare = _SPARE_NAMES_AGAIN if work in _work_done else _SPARE_NAMES
    _work_done.add(work)
    if _ON_MICROPYTHON and 0 <= _names_left() < spare and not is_fragmented():
        # Reserve a block for the new table while filling the old one, or the filler names could
        # split it. If the table then fits nowhere else, try again without the reservation.
        for reserved in (_LARGEST_ALLOCATION, 0):
            try:
                _fill_name_table(bytes(reserved))
            except MemoryError:
                pass


def name_table_growth() -> int:
    """Return the bytes by which the table of names may grow before the next match has started."""
    return _LARGEST_ALLOCATION if _ON_MICROPYTHON and 0 <= _names_left() < _NAMES_PER_MATCH else 0


def _fill_name_table(reserved: bytes) -> None:
    """Intern names until the table grows. `reserved` is passed only to keep it allocated."""
    while _names_left() >= 0:
        pass


def choose_gc_threshold(is_playing: bool, free: int | None) -> None:
    """Collect seldom while darts may come and the heap allows it, and otherwise often."""
    _set_gc_threshold(
        _HIGH_GC_THRESHOLD if is_playing and (free or 0) > _SHORT_OF_HEAP else _LOW_GC_THRESHOLD
    )


def fill_small_gaps() -> None:
    """Fill the heap's lowest gaps with garbage, which lasts until the next collection.

    MicroPython searches for space from the lowest free block. Gaps there that are too small to use
    lengthen every search, which would add 4 ms to a dart.
    """
    for gap in range(_GAPS_FILLED if _ON_MICROPYTHON else 0):
        _ = (gap,)


def _set_gc_threshold(count: int) -> None:
    if _ON_MICROPYTHON:
        gc.threshold(count)  # type: ignore[attr-defined, unused-ignore]


def is_fragmented() -> bool:
    """Whether the heap has no free piece for the largest allocation that the firmware makes."""
    try:
        bytes(_LARGEST_ALLOCATION)
    except MemoryError:
        return True
    return False


def _names_left() -> int:
    """Intern one more name, and return about how many more fit. It is negative once none did."""
    global _names_made, _names_spare
    if _names_spare < 0:
        return _names_spare  # A name is never freed, so none is made once the answer is certain.
    _names_made += 1
    hasattr(sys, "#%d" % _names_made)  # Looking a name up interns it.
    # A name's id is 8 times its place in the table. The package's name is one of the first there.
    _names_spare = _NAMES_IN_TABLE - (id("#%d" % _names_made) - id("scoreboard")) // 8
    return _names_spare


def _module_for(name: str, table: str) -> str:
    """Return the first word of the table's row that lists `name`, or "" if none does."""
    at = max(table.find(" %s " % name), table.find(" %s\n" % name)) if name else -1
    row = table.rfind("\n", 0, at) + 1
    return table[row : table.find(" ", row)] if at > 0 else ""


def _import(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def _unload(package: str) -> None:
    if not _ON_MICROPYTHON:
        return
    classes = list(_classes_in_use)
    for each in classes:
        classes += [base for base in each.__bases__ if base is not object]
    used = "".join([" %s." % each.__module__ for each in classes])
    unused = []
    for name in sys.modules:
        if name.startswith(package):
            # A feature is a whole folder, and a game is one file.
            unit = name if package == _GAMES else ".".join(name.split(".")[:3])
            if " %s." % unit not in used:
                unused.append(name)
    for name in unused:
        _forget(name)


def _forget(name: str) -> None:
    if sys.modules.pop(name, None):
        # A package may also refer to its module, which would keep it in memory.
        parent, child = name.rsplit(".", 1)
        if parent in sys.modules:
            sys.modules[parent].__dict__.pop(child, None)
