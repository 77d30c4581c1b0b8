"""Skirmish zones and rated zones, and the map that they share."""
