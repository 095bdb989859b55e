"""Slow work, in a process of its own so that it delays nobody."""
