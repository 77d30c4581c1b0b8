"""The Review, and the Commander's Moves."""
