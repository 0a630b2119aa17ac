"""Code that is loaded on demand, one folder or file for each subject. See `overlays.py`."""
