"""The pub dart games, one file each."""
