"""Copying a board's files to a host, and restoring them."""
