"""Commands for building a map and keeping it."""
