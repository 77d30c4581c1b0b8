"""Changes to the game that several verbs share."""
