"""The games, one file each, by family. `rules/catalogue.py` lists them."""
