"""Finds out why a scoreboard does not answer, checking from the cable up to the firmware."""
