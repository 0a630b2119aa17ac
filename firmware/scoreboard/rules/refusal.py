class RefusalError(Exception):
    """A line or move that was not accepted, and changed nothing.

    The reason is shown on the LEDs as well as on the host, so it is a few plain words.
    """


def quote(text: str) -> str:
    """Users' text as a reason shows it: cut short, since it may be a whole line of rubbish."""
    return "'%s'" % (text if len(text) <= 30 else text[:27] + "...")
