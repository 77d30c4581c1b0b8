"""The Commander's Review, and the Commander's Moves."""
