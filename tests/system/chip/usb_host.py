"""The computer at the other end of the emulated chip's USB cable."""

import select
import socket

from rp2040py.peripherals.usb import SIE_SUSPENDED

from scoreboard.protocol import frames

# A client repeats a request after a second of its own, which is a moment to the chip.
REPEAT_NS = 1e9


class UsbHost:
    """Holds the serial port open, and relays it to one TCP client at a time on `url`.

    Everything the chip sends is also kept in `received`. A client stays connected through a reset.
    """

    def __init__(self, mcu, cdc):
        self.received = bytearray()
        # Called with each packet that the chip sends.
        self.on_data = lambda data: None
        self._cdc = cdc
        self._usb = mcu.usb_ctrl
        self._to_chip = bytearray()
        self._to_client = bytearray()
        # The size of the packet that the chip is ready for, if it is.
        self._room = 0
        self._reading = True
        self._packet_unread = False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._client = None
        self._request = None
        self._requested_at = 0
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"

        cdc.on_serial_data = self._receive
        self._emulator_read = self._usb.on_endpoint_read
        self._usb.on_endpoint_read = self._endpoint_read
        self._emulator_buffer_ready = self._usb._indicate_buffer_ready
        self._usb._indicate_buffer_ready = self._buffer_ready
        self._emulator_reset = self._usb.on_reset
        self._usb.on_reset = self._reset
        self._frames = mcu.clock.create_alarm(self._start_frame)
        self._start_frame()

    def send(self, data):
        self._to_chip += data

    def stop_reading(self):
        """Keep the port open, but take no more packets."""
        self._reading = False

    def resume_reading(self):
        self._reading = True
        if self._packet_unread:
            self._packet_unread = False
            self._emulator_buffer_ready(self._cdc._in_endpoint, False)

    def suspend(self):
        """Fall silent with the port open, as when a laptop sleeps or its cable is pulled."""
        self.stop_reading()
        self._frames.cancel()
        # The emulator ignores the write that acknowledges this flag, so it is a pulse here.
        for nanos in (3_000_000, 3_050_000):
            self._usb.rp2040.clock.create_alarm(self._flip_suspended_flag).schedule(nanos)

    def wait_for_client(self, seconds):
        if not self._client and not self._to_chip:
            select.select([self._listener], [], [], seconds)

    def exchange(self):
        if self._client:
            self._serve_client()
        if not self._client and select.select([self._listener], [], [], 0)[0]:
            self._client, _ = self._listener.accept()
            self._client.setblocking(False)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self._room and self._to_chip:
            packet = self._to_chip[: self._room]
            del self._to_chip[: self._room]
            self._room = 0
            self._usb.endpoint_read_done(self._cdc._out_endpoint, packet)

    def close(self):
        self._hang_up()
        self._listener.close()

    def _serve_client(self):
        try:
            if self._to_client:
                del self._to_client[: self._client.send(self._to_client)]
            while data := self._client.recv(4096):
                if not self._is_early_repeat(data):
                    self._to_chip += data
        except BlockingIOError:
            return
        except ConnectionError:
            pass
        self._hang_up()

    def _is_early_repeat(self, data):
        now = self._usb.rp2040.clock.nanos
        if data == self._request and now - self._requested_at < REPEAT_NS:
            return True
        self._request = data if data.lstrip().startswith(frames.REQUEST) else None
        self._requested_at = now
        return False

    def _hang_up(self):
        if self._client:
            self._client.close()
        self._client = None
        self._to_client.clear()

    def _receive(self, data):
        self.received += data
        self.on_data(data)
        if self._client:
            self._to_client += data

    def _endpoint_read(self, endpoint, size):
        # The emulator's own host answers at once with an empty packet, over and over, which
        # keeps the processor in its USB interrupt. A real host waits until it has data.
        if endpoint == self._cdc._out_endpoint:
            self._room = size
        else:
            self._emulator_read(endpoint, size)

    def _buffer_ready(self, endpoint, out):
        if self._reading or out or endpoint != self._cdc._in_endpoint:
            self._emulator_buffer_ready(endpoint, out)
        else:
            self._packet_unread = True

    def _flip_suspended_flag(self):
        self._usb._sie_status ^= SIE_SUSPENDED
        self._usb._sie_status_updated()

    def _start_frame(self):
        self._usb._sof_frame_number += 1
        self._frames.schedule(1e6)

    def _reset(self):
        self._room = 0
        self._packet_unread = False
        self._to_chip.clear()
        self._request = None
        self._emulator_reset()
