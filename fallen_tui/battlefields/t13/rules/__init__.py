"""T13 action spaces and their sums."""
