"""Draws scenes on a display: the fonts, and a layout for each size of display."""
