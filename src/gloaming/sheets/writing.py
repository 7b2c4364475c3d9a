"""From a deck to a file."""

import csv
from collections.abc import Mapping
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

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


def write_zip(deck: Deck, deck_format: DeckFormat, pictures: Mapping[str, bytes]) -> bytes:
    """Write a zip of the sheet and its pictures, each of which is named by its id."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("cards.csv", write_deck(deck, deck_format), ZIP_DEFLATED)
        for name, data in sorted(pictures.items()):
            archive.writestr(f"pictures/{name}", data)
    return file.getvalue()
