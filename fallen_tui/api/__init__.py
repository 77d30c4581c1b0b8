"""What scripts reach a table through. `fallen_tui` itself exports the public names."""
