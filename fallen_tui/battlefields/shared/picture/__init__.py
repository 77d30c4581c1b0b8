"""A drawing with readouts beneath, and the drawing of a map of zones."""
