"""Telling what has happened: a session, a mission or the whole campaign."""
