"""JSON for scripts, and sheets to read or print."""
