"""Reads xlsx and ods files in a worker process, since a small one can ask for gigabytes."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem
from gloaming.sheets.grid import Cell, Grid, Worksheet
from gloaming.sheets.limits import MAX_MEMORY, MAX_SECONDS, MAX_UNPACKED, MAX_WORKSHEETS, megabytes
from gloaming.sheets.ods import read_ods
from gloaming.workers import Job

TOO_HEAVY = Problem(
    _(
        "The file takes too much memory or time to read. "
        "Save the cards as CSV, and make any pictures smaller."
    )
)
"""What to report when the worker fails."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_job(data: bytes) -> Job[list[Worksheet]]:
    return Job(partial(read_workbook, data), MAX_SECONDS, MAX_MEMORY, raises=(BadSheet,))


def read_workbook(data: bytes) -> list[Worksheet]:
    """Give the visible worksheets, with no limit on memory or time: see `workbook_job`."""
    grid = Grid()
    sheets: list[Worksheet] = []
    try:
        for name, cells in _open(data):
            if len(sheets) == MAX_WORKSHEETS:
                cause = _("The workbook has more than {limit} worksheets.", limit=MAX_WORKSHEETS)
                raise BadSheet(Problem(cause))
            sheets.append(grid.worksheet(name, cells))
    except (BadSheet, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise BadSheet(Problem(_("The workbook is damaged. Save it again, or as CSV."))) from error
    return sheets


def _open(data: bytes) -> Iterator[tuple[str, Iterator[Cell]]]:
    archive = ZipFile(BytesIO(data))
    parts = {part.filename: part.file_size for part in archive.infolist()}
    # This bounds the usual zip bomb on systems that cannot limit a process's memory.
    if sum(size for name, size in parts.items() if name.endswith(".xml")) > MAX_UNPACKED:
        cause = _(
            "The workbook unpacks to more than {size} MB. "
            "Copy the cards into a new one, or save them as CSV.",
            size=megabytes(MAX_UNPACKED),
        )
        raise BadSheet(Problem(cause))
    if "xl/workbook.xml" in parts:
        from gloaming.sheets.xlsx import read_xlsx  # Only the worker should load openpyxl.

        return read_xlsx(archive)
    if "content.xml" in parts:
        return read_ods(archive)
    cause = _("This is a zip file or another kind of document. Save the cards as CSV, xlsx or ods.")
    raise BadSheet(Problem(cause))


def count_embedded_pictures(data: bytes) -> int:
    """Count those that were pasted into a workbook, which must have been read already."""
    names = ZipFile(BytesIO(data)).namelist() if is_workbook(data) else []
    return sum(name.startswith(("xl/media/", "Pictures/")) and name[-1] != "/" for name in names)
