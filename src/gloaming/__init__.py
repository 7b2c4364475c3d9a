"""Gloaming: a self-hosted table for card-driven story games with no game master."""
