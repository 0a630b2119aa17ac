class RefusalError(Exception):
    """Raised for a line or a move that is not accepted. Nothing has changed.

    The reason is shown on the LEDs as well as on the host, so keep it to a few plain words.
    """


def quote(text: str) -> str:
    """Quote a user's text for a refusal's reason, shortening it if it is long."""
    return "'%s'" % (text if len(text) <= 30 else text[:27] + "...")
