"""Packs: one format for the built-in content and for homebrew."""
