"""The sheet and the fight: their verbs, flows and words."""
