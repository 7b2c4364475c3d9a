"""Keeping tables in SQLite or PostgreSQL. The store knows rows and bytes, and no rules."""
