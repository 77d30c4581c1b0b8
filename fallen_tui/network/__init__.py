"""One table across machines: the host, and the Table that talks to it."""
