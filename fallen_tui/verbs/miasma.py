"""Drawing MIASMA from Aliens, and injecting it."""
