"""Read, replay and write .chalk logs."""
