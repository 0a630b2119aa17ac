"""The serial protocol, as docs/protocol.md gives it."""
