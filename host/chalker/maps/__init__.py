"""Dartboard maps: their files, learning them, and watching their contacts."""
