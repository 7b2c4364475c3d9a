"""Decks from sheets as people really save them, and back again."""

from gloaming.sheets.archive import is_archive
from gloaming.sheets.deck_files import DeckFile, read_deck_file, sheet_in
from gloaming.sheets.encoding import ENCODINGS, encoding_samples, is_unicode
from gloaming.sheets.files import encoding_of
from gloaming.sheets.limits import MAX_BYTES, MAX_MEMORY, MAX_SECONDS, MAX_ZIP_BYTES
from gloaming.sheets.reading import read_deck
from gloaming.sheets.templates import in_language
from gloaming.sheets.workbooks import TOO_HEAVY, is_workbook
from gloaming.sheets.writing import write_deck, write_zip

__all__ = [
    "ENCODINGS", "MAX_BYTES", "MAX_MEMORY", "MAX_SECONDS", "MAX_ZIP_BYTES", "TOO_HEAVY", "DeckFile",
    "encoding_of", "encoding_samples", "in_language", "is_archive", "is_unicode", "is_workbook",
    "read_deck", "read_deck_file", "sheet_in", "write_deck", "write_zip",
]  # fmt: skip
