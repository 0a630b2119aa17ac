from tests.support.plugged_in import chalker, computer, plug_in, site  # noqa: F401
