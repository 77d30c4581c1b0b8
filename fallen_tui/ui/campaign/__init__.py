"""The Campaign and Journal screen."""
