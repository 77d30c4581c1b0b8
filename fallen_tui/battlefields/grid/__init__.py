"""The picture of a Fallen Cities grid. Its rules are in `rules`, since core verbs use them."""
