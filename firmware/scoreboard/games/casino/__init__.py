"""The casino dart games, one a file. Their chips are points."""
