"""The tag `starter`, such as `bull decider`: how to choose who throws first, and in which legs."""

IN_ORDER = "in-order"
METHODS = (IN_ORDER, "bull", "random", "loser")
OCCASIONS = ("once", "every-leg", "decider")


def format_starter(method: str, occasion: str) -> str:
    """Return the tag's text. Playing in order needs no tag."""
    return "" if method == IN_ORDER else method + " " + occasion
