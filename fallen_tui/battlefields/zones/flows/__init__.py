"""The tools of skirmish zones and rated zones."""
