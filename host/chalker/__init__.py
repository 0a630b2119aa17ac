"""Chalker's host tools. The `chalker` command is public; these modules are internal."""
