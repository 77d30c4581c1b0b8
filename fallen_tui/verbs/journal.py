"""Dated entries, private or shared."""
