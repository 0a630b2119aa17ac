"""Images of a Pico's littlefs flash, made and read on the host."""

from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

BLOCK_BYTES = 4096
PICO_BLOCKS = 352


def _volume(image):
    context = UserContext(len(image))
    context.buffer = bytearray(image)
    return LittleFS(
        context,
        mount=False,
        block_size=BLOCK_BYTES,
        block_count=len(image) // BLOCK_BYTES,
        read_size=32,
        prog_size=256,
        cache_size=1024,
    )


def image_of(files, blocks=PICO_BLOCKS):
    volume = _volume(b"\xff" * blocks * BLOCK_BYTES)
    volume.format()
    volume.mount()
    for path, content in files.items():
        for folder in reversed(PurePosixPath(path).parents[:-1]):
            if folder.name not in volume.listdir(str(folder.parent)):
                volume.mkdir(str(folder))
        with volume.open(path, "wb") as file:
            file.write(content)
    return bytes(volume.context.buffer)


def files_in(image):
    volume = _volume(image)
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = str(PurePosixPath("/", folder.strip("/"), name))
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files


def records_in(files):
    """The files of the journal, the house and the settings."""
    paths = ("/journal/tail", "/journal/damaged", "/logs/", "/house/", "/settings.json")
    return {
        path: content
        for path, content in files.items()
        if path.startswith(paths) and not path.endswith(".new")
    }


def records_of(wall):
    return records_in(files_in(bytes(wall.chip.buffer)))
