"""Choosing the next match's game, options and players, and starting it."""
