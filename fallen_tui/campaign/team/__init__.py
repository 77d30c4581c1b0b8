"""The team's standing with the City."""
