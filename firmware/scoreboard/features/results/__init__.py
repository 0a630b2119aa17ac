"""What the end of a match means to the night and to the statistics."""
