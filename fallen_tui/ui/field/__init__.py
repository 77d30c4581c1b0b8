"""Battlefields, drawn in ASCII."""
