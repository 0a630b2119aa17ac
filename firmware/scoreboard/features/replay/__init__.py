"""Matches that a host replays on the board, apart from the match in play."""
