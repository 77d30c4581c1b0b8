"""Three-way merges, for returning from offline play and for mending the past."""
