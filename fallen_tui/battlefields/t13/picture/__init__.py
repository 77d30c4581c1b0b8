"""Drawing T13 action spaces."""
