"""Base classes and tables that several games share."""
