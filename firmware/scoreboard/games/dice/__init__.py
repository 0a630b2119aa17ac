"""The yard dice games, one a file."""
