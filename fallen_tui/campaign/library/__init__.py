"""The table's own material."""
