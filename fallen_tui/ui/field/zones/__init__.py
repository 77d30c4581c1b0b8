"""Drawing and working a map of zones."""
