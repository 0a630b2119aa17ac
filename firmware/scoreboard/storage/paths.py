"""Files that the core looks for, to know whether it has to load the feature that owns them."""

NIGHT = "/house/night"
STATISTICS = "/house/figures"
# It exists while a restore is under way, and says how far that has got.
RESTORE_STEP = "/restoring"
