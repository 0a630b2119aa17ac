"""Computer opponents. They make ordinary moves, so the rules need no code for them."""
