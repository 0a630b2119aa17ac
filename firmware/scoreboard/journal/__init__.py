"""Moves and settings on flash."""
