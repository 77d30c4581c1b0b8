"""Buying gear with credits and a good rating."""
