"""Rebuilds the match in play from the journal and its snapshots."""
