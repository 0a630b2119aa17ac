"""Chalker's firmware. Internal: programs use the `chalker` command or the serial protocol."""

__version__ = "0.1.0"
