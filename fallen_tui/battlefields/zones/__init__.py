"""Skirmish zones and rated zones."""
