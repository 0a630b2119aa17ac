"""Finds out why a scoreboard does not answer, from the cable inwards."""
