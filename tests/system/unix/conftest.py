from tests.support.unix_port import board, bytecode  # noqa: F401
