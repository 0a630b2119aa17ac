"""The virtual scoreboard: the firmware's application over modelled parts."""
