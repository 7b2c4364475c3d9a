"""Recognises a file by its content, since names lie and pasted cells have none."""

import zlib
from typing import NamedTuple
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from gloaming.kit import BadSheet, Problem, Row
from gloaming.sheets import ods, xlsx
from gloaming.sheets.archive import Archive
from gloaming.sheets.delimited import read_delimited
from gloaming.sheets.encoding import decode
from gloaming.sheets.grid import Grid
from gloaming.sheets.limits import MAX_BYTES, MAX_WORKSHEETS, megabytes

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old xls workbook, or one with a password",
    b"%pdf-": "a PDF",
    b"{\\rtf": "a word-processor document",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML document",
}

# Every way in which zipfile, the XML parser or our own reading can meet a part that makes no sense.
_DAMAGE = (BadZipFile, EOFError, ExpatError, LookupError, OverflowError, RuntimeError, ValueError)


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]


def read_worksheets(data: bytes) -> list[Worksheet]:
    """Give every worksheet that holds something, of which there is at least one."""
    if len(data) > MAX_BYTES:
        raise BadSheet(Problem(f"The file is larger than {megabytes(MAX_BYTES)}."))
    for start, kind in _OTHER_FILES.items():
        if data[:100].lstrip().lower().startswith(start):
            raise _not_a_sheet(kind)
    if data.startswith(b"PK\x03\x04"):
        sheets = _read_workbook(data)
    else:
        sheets = [Worksheet("", Grid().rows(read_delimited(decode(data))))]
    if filled := [sheet for sheet in sheets if sheet.rows]:
        return filled
    raise BadSheet(Problem("The sheet is empty."))


def _read_workbook(data: bytes) -> list[Worksheet]:
    try:
        return _read_archive(Archive(data))
    except BadSheet:
        raise
    except (*_DAMAGE, zlib.error) as error:
        raise BadSheet(Problem("The workbook is damaged. Save it again, or as CSV.")) from error


def _read_archive(archive: Archive) -> list[Worksheet]:
    if xlsx.WORKBOOK in archive:
        found = xlsx.read_xlsx(archive)
    elif ods.CONTENT in archive:
        found = ods.read_ods(archive)
    else:
        raise _not_a_sheet("a zip file or another kind of document")
    grid = Grid()
    sheets: list[Worksheet] = []
    for name, cells in found:
        if len(sheets) == MAX_WORKSHEETS:
            raise BadSheet(Problem(f"The workbook has more than {MAX_WORKSHEETS} worksheets."))
        sheets.append(Worksheet(" ".join(name[:60].split()), grid.rows(cells)))
    return sheets


def _not_a_sheet(kind: str) -> BadSheet:
    return BadSheet(Problem(f"This is {kind}. Save the cards as CSV, xlsx or ods."))
