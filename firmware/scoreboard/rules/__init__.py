"""The rules core, shared with the host: no hardware, clock, files or randomness."""
