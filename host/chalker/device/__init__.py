"""Find, talk to and flash a scoreboard."""
