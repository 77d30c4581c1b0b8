"""The machinery of commands and flows. It names no verb, and nothing of the game's rules."""
