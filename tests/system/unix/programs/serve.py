"""The whole application on the unix port: littlefs over an image file, and serial over TCP.

Arguments: the image, and the port to listen on. One line on the port is for this program:
`!close LINE SENSE SCANS` closes a contact, lets 408 ms pass, and is answered with the panel.
"""

import gc
import os
import select
import socket
import struct
import sys

import vfs
from model_board import ModelBoard

from scoreboard.app import App

BLOCK = 4096
# Just over the 300 ms of the longest note in the buzzer's tunes.
TIME_TO_END_A_NOTE_US = 301_000


class Flash:
    def __init__(self, path):
        self.image = open(path, "r+b")  # noqa: SIM115

    def readblocks(self, block, buffer, offset=0):
        self.image.seek(block * BLOCK + offset)
        self.image.readinto(buffer)

    def writeblocks(self, block, data, offset=0):
        self.image.seek(block * BLOCK + offset)
        self.image.write(data)

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * BLOCK)
        return {4: 352, 5: BLOCK}.get(operation, 0)


class Board(ModelBoard):
    def __init__(self, listener, flash):
        super().__init__(flash)
        self.owes_pixels = self.has_sounded = False
        self.listener, self.client = listener, None
        self.poll = select.poll()

    def sound(self, hertz, volume):
        self.has_sounded = True

    def wait(self):
        has_sounded, self.has_sounded = self.has_sounded, False
        if self.owes_pixels:
            self.owes_pixels = False
            self.write(self.pixels)
        elif has_sounded:
            # The firmware does no idle work while a tune plays, and this clock does not run by
            # itself, so move it past the end of the note.
            self.scan += TIME_TO_END_A_NOTE_US // self.scan_us
            return
        if not self.client:
            self.client = self.listener.accept()[0]
            self.poll.register(self.client, select.POLLIN)
        self.poll.poll()

    def read(self):
        if not self.client or not self.poll.poll(0):
            return b""
        data = self.client.recv(256)
        if not data:
            self.poll.unregister(self.client)
            self.client.close()
            self.client = None
        elif data.startswith(b"!close"):
            self.close_contact(*map(int, data.split()[1:]))
            self.scan += 408_000 // self.scan_us
            self.owes_pixels = True
        return data

    def write(self, data):
        return self.client.write(data) if self.client else len(data)


def main():
    gc.threshold(2 * 32768)  # As the loader sets it, for objects of twice the size.
    vfs.umount("/")
    # The bytecode stays where it is, for the game that is imported later.
    top = "/" + os.getenv("MICROPYPATH").split("/")[1]
    vfs.mount(vfs.VfsPosix(top), top)
    flash = Flash(sys.argv[1])
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    listener = socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, struct.pack("i", 1))
    listener.bind(socket.getaddrinfo("127.0.0.1", int(sys.argv[2]))[0][-1])
    listener.listen(1)
    board = Board(listener, flash)
    app = App(board)
    print("socket://127.0.0.1:" + sys.argv[2])
    while True:
        if not app.step() and not app.step():
            board.wait()


main()
