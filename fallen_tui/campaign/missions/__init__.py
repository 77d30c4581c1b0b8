"""Missions, from preparing one to handing it to another GM."""
