"""What the game is made of: attrs classes and their invariants."""
