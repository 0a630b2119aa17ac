"""Turns contacts opening and closing into events: darts, key presses and knocks."""
