"""The games as the host explains them, from their own declarations."""
