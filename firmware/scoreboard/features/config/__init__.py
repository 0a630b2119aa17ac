"""Reading, validating, storing and applying the owner's settings."""
