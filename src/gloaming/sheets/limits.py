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
"""Bytes of XML in a workbook."""
MAX_MEMORY = 512 * 1024 * 1024
MAX_SECONDS = 30
"""What the process that reads a sheet may take."""

MAX_ZIP_BYTES = 40 * 1024 * 1024
MAX_ZIP_FILES = 2_000
MAX_ZIP_UNPACKED = 200 * 1024 * 1024

MAX_PICTURES = 200
MAX_PICTURE_BYTES = 25 * 1024 * 1024
MAX_PIXELS = 25_000_000
MAX_JPEG_PIXELS = 64_000_000
"""A JPEG can be shrunk while it is decoded, so it needs less memory than the other kinds."""

KEPT_SIDE = 1_050
"""Pixels. A playing card is this tall at 300 to the inch."""
KEPT_PICTURE_BYTES = 200 * 1024
KEPT_BYTES = 4 * 1024 * 1024
"""All of a deck's pictures. They are stored in one commit, which other tables' moves wait for."""


def megabytes(size: int) -> int:
    return size // (1024 * 1024)
