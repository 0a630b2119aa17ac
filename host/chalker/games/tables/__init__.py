"""The games' reference tables, for the rule book, the terminal and the wall sheets."""
