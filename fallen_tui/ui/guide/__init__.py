"""The demo's guided first fight."""
