"""A view in words: for the shell, for exports, and for phrases that the screens share."""
