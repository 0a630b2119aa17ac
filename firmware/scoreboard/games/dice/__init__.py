"""The yard dice games, one file each."""
