"""Decks from sheets as people really save them, and back again.

`read_deck` blocks. A server queues `workbook_job` itself, and gives the result to `deck_from`.
"""

from gloaming.sheets.encoding import ENCODINGS, encoding_samples, is_unicode
from gloaming.sheets.files import encoding_of
from gloaming.sheets.limits import MAX_BYTES
from gloaming.sheets.reading import deck_from, read_deck
from gloaming.sheets.workbooks import TOO_HEAVY, is_workbook, workbook_job
from gloaming.sheets.writing import write_deck

__all__ = [
    "ENCODINGS", "MAX_BYTES", "TOO_HEAVY", "deck_from", "encoding_of", "encoding_samples",
    "is_unicode", "is_workbook", "read_deck", "workbook_job", "write_deck",
]  # fmt: skip
