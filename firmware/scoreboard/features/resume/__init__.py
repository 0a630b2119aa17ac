"""Reading the match in play back from the journal."""
