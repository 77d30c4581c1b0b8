"""Each page as a list of cards, made from the same words as the terminal's panels."""
