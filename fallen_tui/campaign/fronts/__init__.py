"""Fronts: dangers that move on while the team is busy elsewhere."""
