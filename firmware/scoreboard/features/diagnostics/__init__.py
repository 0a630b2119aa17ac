"""Tools for finding wiring faults: the self-test, the test pattern and the contact monitor."""
