"""Detecting damage to the flash, and recovering what is still intact."""
