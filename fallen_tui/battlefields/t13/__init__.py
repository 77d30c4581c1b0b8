"""T13's eight kinds of action space."""
