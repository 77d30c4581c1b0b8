"""The rules of skirmish zones and rated zones."""
