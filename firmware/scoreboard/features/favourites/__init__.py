"""Each player's favourite double, on which their checkout hints finish."""
