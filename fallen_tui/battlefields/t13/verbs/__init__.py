"""Commands for T13 action spaces."""
