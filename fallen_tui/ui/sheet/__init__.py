"""A player's character sheet."""
