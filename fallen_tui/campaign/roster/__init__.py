"""Characters joining and leaving the team."""
