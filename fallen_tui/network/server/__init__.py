"""The host's end: it admits clients, runs their commands and sends each its seat's view."""
