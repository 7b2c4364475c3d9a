"""Keeps tables running: locks, the cache, commits and background work. It has no HTTP."""
