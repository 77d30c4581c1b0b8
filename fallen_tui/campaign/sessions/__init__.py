"""Evenings of play, and the questions that close them."""
