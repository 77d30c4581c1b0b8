"""A terminal character sheet and encounter tracker for Fallen Cities.

Every module here is internal. Scripts use the `fallen` command and its JSON.
"""

__version__ = "0.1.0"
