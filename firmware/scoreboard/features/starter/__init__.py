"""Choosing who throws first."""
