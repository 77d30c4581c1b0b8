"""The campaign in words: missions, Fronts, people, sessions and the Endgame."""
