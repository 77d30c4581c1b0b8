"""Fronts, with their threats, stakes and cast."""
