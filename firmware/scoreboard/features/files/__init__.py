"""Writing to a flash that may be full or damaged."""
