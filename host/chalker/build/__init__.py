"""Compile the firmware and pack it for a board."""
