"""The `fallen` command."""
