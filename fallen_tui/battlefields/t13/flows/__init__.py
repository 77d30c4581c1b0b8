"""The tools of a T13 action space."""
