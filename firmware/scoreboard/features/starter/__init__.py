"""Settling who throws first."""
