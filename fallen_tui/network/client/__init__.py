"""A player's or watcher's end: a Table that talks to the server, and works offline."""
