"""What the keys do, and which scene is on show."""
