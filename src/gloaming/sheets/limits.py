"""How large a sheet may be. Each bound is far above real use."""

MAX_BYTES = 5 * 1024 * 1024
MAX_CARDS = 5_000

MAX_ROWS = MAX_CARDS + 1_000
"""Rows that hold something: the cards, with room for titles and options."""
MAX_COLUMNS = 100
MAX_CELL = 50_000
MAX_TEXT = MAX_BYTES
"""Characters in all cells together. A workbook can store a text once and repeat it without end."""

MAX_WORKSHEETS = 30
MAX_UNPACKED = 25 * 1024 * 1024
MAX_TAGS = 1_000_000
"""XML tags and attributes. Parsed, each takes many times its own size in memory."""


def megabytes(size: int) -> str:
    return f"{size // (1024 * 1024)} MB"
