"""Find a scoreboard and talk to it."""
