"""Everything that a player does, for the character whose seat it is."""
