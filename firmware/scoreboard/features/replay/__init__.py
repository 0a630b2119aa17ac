"""Matches that a host replays on the board, separately from the match in play."""
