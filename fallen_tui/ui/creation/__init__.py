"""Guided creation from a playbook."""
