"""Clients for the programs that the targets feed, and the helpers that they share."""
