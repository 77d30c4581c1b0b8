"""The machinery of commands: parsing, binding and running them. It names no verb."""
