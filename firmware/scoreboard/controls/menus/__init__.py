"""Every mode but play. These are loaded when a key opens one, and let go when all have closed."""
