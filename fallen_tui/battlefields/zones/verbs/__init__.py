"""Commands for skirmish zones and rated zones."""
