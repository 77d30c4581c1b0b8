"""A character sheet as rows, for any front end to line up."""
