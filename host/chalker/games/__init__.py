"""Explain the games, using their own declarations: in a terminal, or on a printed sheet."""
