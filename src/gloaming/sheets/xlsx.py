"""Excel workbooks, read with openpyxl."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.numbers import STRIP_RE
from openpyxl.utils.escape import unescape

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem
from gloaming.sheets.grid import Cell

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


def read_xlsx(archive: ZipFile) -> Iterator[tuple[str, Iterator[Cell]]]:
    """Give the name and cells of each worksheet that is not hidden."""
    warnings.filterwarnings("ignore", module="openpyxl")  # They list what saving would lose.
    file = _without_strict_namespaces(archive)
    # openpyxl gives either a formula or its saved result, so the file is opened once for each.
    results, formulas = (
        load_workbook(file, read_only=True, data_only=data_only, keep_links=False).worksheets
        for data_only in (True, False)
    )
    for sheet, with_formulas in zip(results, formulas, strict=True):
        if sheet.sheet_state == "visible":
            yield sheet.title, _cells(sheet, with_formulas)


def _without_strict_namespaces(archive: ZipFile) -> BytesIO:
    """Copy the XML with the usual namespaces: openpyxl cannot read Excel's "Strict" format."""
    file = BytesIO()
    with ZipFile(file, "w") as copy:
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                copy.writestr(name, _STRICT.sub(_USUAL, archive.read(name)))
    return file


def _cells(results: Any, formulas: Any) -> Iterator[Cell]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
    for row, written in zip(results.rows, formulas.rows, strict=True):
        for cell, source in zip(row, written, strict=True):
            if cell.value is not None:
                yield Cell(cell.row, cell.column - 1, _text(cell), error=cell.data_type == "e")
            elif source.data_type == "f" and cell.data_type != "str":
                cause = _(
                    "A formula has no saved result. Open the file in a spreadsheet and save it."
                )
                raise BadSheet(Problem(cause, cell.row))


def _text(cell: Any) -> str:
    """Write a value much as it was typed: "3:00" and "100%" are stored as numbers."""
    match value := cell.value:
        case bool():
            return str(value).upper()
        case int() | float() if "%" in STRIP_RE.sub("", cell.number_format).replace("\\%", ""):
            return f"{value * 100:.15g}%"
        case int() | float():
            return f"{value:.15g}"
        case datetime():
            return f"{value:%Y-%m-%d %H:%M:%S}".removesuffix(":00").removesuffix(" 00:00")
        case time():
            return f"{value:%H:%M:%S}".removesuffix(":00")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return unescape(str(value))
