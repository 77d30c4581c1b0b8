"""A table folder on disk: TOML files, safe writes and the journal."""
