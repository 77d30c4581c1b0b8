"""The Textual screens. They draw views and send commands."""
