"""Dialogs. Each returns a value to the flow that opened it."""
