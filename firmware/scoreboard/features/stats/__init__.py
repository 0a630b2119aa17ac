"""Statistics: the tally of a match, the regulars' averages and the house records."""
