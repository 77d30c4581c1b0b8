"""The GM's dashboard, and the read-only screen made from its panels."""
