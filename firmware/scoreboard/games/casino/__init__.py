"""The casino dart games, one file each. Chips are only points, not money."""
