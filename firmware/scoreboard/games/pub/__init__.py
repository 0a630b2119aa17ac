"""The pub dart games, one a file."""
