"""The installed firmware, measured on an emulated RP2040.

docs/internals/measurements.md gives the method.
"""
