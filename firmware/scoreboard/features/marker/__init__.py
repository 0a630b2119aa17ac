"""The screens that a marker opens during a match."""
