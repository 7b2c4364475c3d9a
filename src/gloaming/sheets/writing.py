"""From a deck to a file."""

import csv
from io import StringIO

from gloaming.kit import Deck, DeckFormat
from gloaming.sheets.formulas import guard


def write_deck(deck: Deck, deck_format: DeckFormat) -> bytes:
    """Write CSV that reads back as the same cards, and in which no cell is a formula."""
    file = StringIO()
    # With every cell quoted, nothing in the prose can be mistaken for a separator.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerows([guard(cell.strip()) for cell in row] for row in deck_format.write(deck))
    # Without the byte-order mark, Excel assumes a local code page and garbles accents.
    return file.getvalue().encode("utf-8-sig")
