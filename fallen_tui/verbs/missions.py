"""Preparing and beginning missions."""
