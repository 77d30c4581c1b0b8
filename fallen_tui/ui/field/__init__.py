"""The panel that shows any battlefield, and takes its keys and the mouse."""
