"""A whole table as one zip file, which holds its folder just as the disk does."""
