"""Turns what a viewer may see into messages."""
