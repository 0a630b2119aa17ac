"""Contacts become darts and keys."""
