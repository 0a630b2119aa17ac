"""Dartboard maps, which say which bed is at each contact: parsing, wiring and learning them."""
