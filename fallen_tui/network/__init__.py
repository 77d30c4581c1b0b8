"""One table across machines. `server` and `client` both build on `shared`, and not on each other.

The host is the machine that has the table's folder; the server is what runs there.
"""
