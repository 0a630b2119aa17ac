"""Write the settings' file, and find what is sound in a damaged one."""

import json

from scoreboard import builds
from scoreboard.features.config.schema import (
    PATH,
    SETTINGS,
    check_of,
    checked,
    normalize_setting,
    set_typed_values,
    with_defaults,
)
from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Files
    from scoreboard.settings import Settings

VERSION = 1


def load_settings(settings: "Settings") -> None:
    settings.chosen, settings.damaged = read_chosen(settings.files)
    set_typed_values(settings)


def settings_as_text(settings: "Settings") -> dict[str, str]:
    return with_defaults(settings.chosen)


def change_settings(settings: "Settings", changes: dict[str, str]) -> None:
    files = settings.files
    changes = checked(changes, settings_as_text(settings))
    held, is_damaged = read_stored(files)
    # Keys and values that this firmware does not know are written back as they were.
    stored = dict(held)
    stored.update(settings.chosen)
    stored.update(changes)
    if is_damaged or stored != held:
        try:
            _write(files, stored, is_damaged)
        except OSError:
            raise RefusalError("not saved: the flash is full or faulty")
    settings.chosen.update(changes)
    set_typed_values(settings)
    settings.damaged = False


def _write(files: "Files", stored: dict[str, object], was_damaged: bool) -> None:
    from scoreboard.features.files.free_space import write_with_eviction
    from scoreboard.features.files.quarantine import clear_the_way, keep_damaged

    clear_the_way(files, PATH)
    if was_damaged:
        keep_damaged(files, files.read(PATH))
    checks = " ".join([check_of(key, value) for key, value in stored.items()])
    # The checks go first, so that they vouch for what is left of a file that is cut short.
    form = '{"version": %d, "checks": %s, "settings": %s}'
    text = form % (VERSION, json.dumps(checks), json.dumps(stored))
    write_with_eviction(lambda: files.replace(PATH, text.encode()), files)


def salvage(raw: bytes) -> dict[str, object]:
    """The settings whose checks hold, whether or not the file is still JSON."""
    found: dict[str, object] = {}
    for setting in SETTINGS:
        # With its build lost a board could not even say so, and there are few to try.
        guesses = list(builds.NAMES) if setting.name == "build" else []
        for value in _text_after(raw, setting.name) + guesses:
            if check_of(setting.name, value).encode() in raw:
                found[setting.name] = value
    if b"lines" in raw and "lines" not in found:
        found.pop("dartboard", None)
    return found


def _text_after(raw: bytes, key: str) -> list[str]:
    name = json.dumps(key).encode()
    start = end = raw.find(name) + len(name) + len(": ")
    while name in raw and (end := raw.find(b'"', end + 1)) > 0:
        try:
            # Half a surrogate pair cannot be encoded.
            return [str(json.loads(raw[start : end + 1].decode())).encode().decode()]
        except ValueError:
            pass  # That quotation mark is part of the text.
    return []


def read_stored(files: "Files") -> tuple[dict[str, object], bool]:
    """(what is sound in the file, whether anything is not). It need have no checks."""
    raw = b""
    try:
        raw = files.read(PATH)
        whole = json.loads(raw.decode()) if raw else {"settings": {}}
        stored = dict(whole["settings"])
        checks = sorted([check_of(key, value) for key, value in stored.items()])
        if "checks" not in whole or sorted(str(whole["checks"]).split()) == checks:
            return stored, False
    except (OSError, ValueError, KeyError, TypeError, RuntimeError):
        pass
    return salvage(raw), True


def read_chosen(files: "Files") -> tuple[dict[str, str], bool]:
    """(the stored settings that can be used, whether any other was damaged)"""
    stored, is_damaged = read_stored(files)
    chosen = {}
    for setting in SETTINGS:
        if setting.name in stored:
            try:
                chosen[setting.name] = normalize_setting(setting.name, str(stored[setting.name]))
            except RefusalError:
                is_damaged = True
    if "lines" in stored and "lines" not in chosen:
        chosen.pop("dartboard", None)  # Through other lines, its darts would score wrongly.
    return chosen, is_damaged
