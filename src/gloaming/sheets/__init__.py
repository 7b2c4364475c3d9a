"""Decks from sheets as people really save them, and back again."""

from gloaming.sheets.limits import MAX_BYTES
from gloaming.sheets.reading import read_deck
from gloaming.sheets.writing import write_deck

__all__ = ["MAX_BYTES", "read_deck", "write_deck"]
