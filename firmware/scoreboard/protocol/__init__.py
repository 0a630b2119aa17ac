"""The serial protocol, as docs/reference/protocol.md gives it."""
