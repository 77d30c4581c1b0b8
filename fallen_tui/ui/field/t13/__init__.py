"""Drawing and working T13 action spaces."""
