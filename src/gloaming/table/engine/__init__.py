"""Turns a submitted move into a change. Start with `advance`."""
