"""The journal of moves on flash, and snapshots of the match in play."""
