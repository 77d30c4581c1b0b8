"""Pictures made of character cells, which any front end can show."""
