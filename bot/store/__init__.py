"""Durable state, in SQLite or PostgreSQL. Only the two drivers know which."""
