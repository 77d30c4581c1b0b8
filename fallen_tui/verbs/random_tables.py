"""Drawing from random tables, and making them."""
