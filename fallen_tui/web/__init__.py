"""The browser seat: pages for phones, and one for a television."""
