"""Opponents. They choose moves as a person would, and the rules know nothing of them."""
