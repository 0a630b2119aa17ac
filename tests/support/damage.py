"""Ways to damage a board's files, and reading back the records that survive."""

TAIL, SEGMENT, SETTINGS = "/journal/tail", "/logs/000000001", "/settings.json"
SETTINGS_COPY = "/settings.copy"


def records(wall, **which):
    found = [[0]]
    while more := wall.ask("records", after=found[-1][0], **which)["records"]:
        found += more
    return found[1:]


def flipped(data, bit):
    changed = bytearray(data)
    changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)


def cut_to(share):
    return lambda files, path: files.replace(path, files.read(path)[:share])


def put_a_folder(files, path):
    files.folder(path)
    files.append(path + "/theirs", b"1")


def make_it_a_folder(files, path):
    files.remove(path)
    put_a_folder(files, path)


HARMS_TO_ANY_FILE = {
    "emptied": cut_to(0),
    "cut": cut_to(-6),
    "missing": lambda files, path: files.remove(path),
    "a folder": make_it_a_folder,
}
