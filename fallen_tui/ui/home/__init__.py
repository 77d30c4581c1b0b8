"""The roster, and the way to every other screen."""
