"""The people whom the GM plays."""
