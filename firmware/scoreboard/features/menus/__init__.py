"""The lists and entry fields from which the other features build their menus."""
