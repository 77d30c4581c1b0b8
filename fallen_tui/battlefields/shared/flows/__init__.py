"""The tools that every open battlefield has."""
