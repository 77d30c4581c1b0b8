"""Open battlefields, and those whose places are the zones of a map."""
