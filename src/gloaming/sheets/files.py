"""Recognises a file by its content, since names lie and pasted cells have none."""

import re
from contextlib import closing

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem
from gloaming.sheets.delimited import read_delimited
from gloaming.sheets.encoding import (
    ENCODINGS,
    decode,
    decodes_as,
    detect_encoding,
    encoding_named,
    is_unicode,
)
from gloaming.sheets.grid import Grid, Worksheet
from gloaming.sheets.limits import MAX_BYTES, megabytes
from gloaming.sheets.separator import RowTest
from gloaming.sheets.workbooks import TOO_HEAVY, is_workbook, read_workbook, workbook_job
from gloaming.workers import Worker, WorkerFailed

_OTHER_FILES = {
    (b"\xd0\xcf\x11\xe0",): _(
        "This is an old xls workbook, or one with a password. Save the cards as CSV, xlsx or ods."
    ),
    (b"%pdf-",): _("This is a PDF. Save the cards as CSV, xlsx or ods."),
    (b"\x89png", b"\xff\xd8\xff"): _(
        "This is a picture, not a sheet. Save the cards as CSV, xlsx or ods."
    ),
    (b"{\\rtf",): _("This is a word-processor document. Save the cards as CSV, xlsx or ods."),
    (b"<!doctype html", b"<html"): _("This is a web page. Save the cards as CSV, xlsx or ods."),
    (b"<?xml",): _("This is an XML document. Save the cards as CSV, xlsx or ods."),
}


_GOOGLE_SHEET = re.compile(r"\s*(https?://)?(docs|drive|sheets)\.google\.com/\S*\s*")
_ADDRESS = re.compile(r"\s*https?://\S+\s*")
_GOOGLE_SHORTCUT = re.compile(r'\s*\{.{0,2000}"doc_id".{0,2000}\}\s*', re.DOTALL)


def read_worksheets(
    data: bytes, encoding: str = "", in_worker: bool = False, is_laid_out: RowTest | None = None
) -> list[Worksheet]:
    """Give a file's visible worksheets. A text file is one worksheet with no name."""
    encoding = encoding_of(data, encoding)
    if not is_workbook(data):
        text = decode(data, encoding)
        _refuse_an_address(text)
        return [Grid().worksheet("", read_delimited(text, is_laid_out))]
    if in_worker:
        return read_workbook(data)
    try:
        with closing(Worker()) as worker:
            return worker.run(workbook_job(data))
    except WorkerFailed:
        raise BadSheet(TOO_HEAVY) from None


def _refuse_an_address(text: str) -> None:
    if _GOOGLE_SHEET.fullmatch(text) or _GOOGLE_SHORTCUT.fullmatch(text):
        cause = _(
            "This is the address of a sheet, and Gloaming fetches nothing from other sites. In "
            "Google Sheets, choose File, then Download, then Microsoft Excel, and bring that file. "
            "Or copy the cells, and paste them."
        )
        raise BadSheet(Problem(cause))
    if _ADDRESS.fullmatch(text):
        cause = _(
            "This is an address, and Gloaming fetches nothing from other sites. Download the "
            "sheet and bring that file, or paste its cells."
        )
        raise BadSheet(Problem(cause))


def encoding_of(data: bytes, chosen: str = "") -> str:
    """Give the key in `ENCODINGS` that a file is read with. Refuse a file that is not a sheet."""
    if len(data) > MAX_BYTES:
        raise BadSheet(Problem(_("The file is larger than {size} MB.", size=megabytes(MAX_BYTES))))
    for starts, cause in _OTHER_FILES.items():
        if data[:100].lstrip().lower().startswith(starts):
            raise BadSheet(Problem(cause))
    chosen = chosen and encoding_named(chosen)
    if is_workbook(data):
        return "utf-8"
    detected = detect_encoding(data)
    # Most code pages decode any bytes at all, so decoding would not show this mistake.
    is_unicode_text = is_unicode(detected) and not data.isascii() and decodes_as(data, detected)
    if chosen and not is_unicode(chosen) and is_unicode_text:
        cause = _(
            "The file is in {detected}, not {chosen}. Read it without choosing an encoding.",
            detected=ENCODINGS[detected],
            chosen=ENCODINGS[chosen],
        )
        raise BadSheet(Problem(cause))
    return chosen or detected
