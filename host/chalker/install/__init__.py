"""Flash, back up, restore and diagnose a scoreboard."""
