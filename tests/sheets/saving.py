"""The ways in which people save the same rows, and a way to read them back."""

import csv
from collections.abc import Callable
from io import StringIO

from gloaming.kit import Row
from gloaming.sheets.files import read_worksheets
from gloaming.sheets.grid import Worksheet
from gloaming.sheets.workbooks import is_workbook, read_workbook
from tests.sheets.workbooks import ods, xlsx

Rows = list[list[str]]


def worksheets(data: bytes) -> list[Worksheet]:
    """Read a file in this process, which is much faster than starting a worker."""
    return read_workbook(data) if is_workbook(data) else read_worksheets(data)


def read_rows(data: bytes) -> list[Row]:
    (sheet,) = worksheets(data)
    return sheet.rows


def text(rows: Rows, delimiter: str = ",", end: str = "\n", quote_all: bool = False) -> str:
    file = StringIO()
    quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    return file.getvalue().replace("\n", end)


def _extra_column(rows: Rows) -> Rows:
    return [[*rows[0], "Notes"], *([*row, "mine, for later"] for row in rows[1:])]


WAYS: dict[str, Callable[[Rows], bytes]] = {
    "commas": lambda rows: text(rows).encode(),
    "semicolons": lambda rows: text(rows, ";").encode(),
    "tabs": lambda rows: text(rows, "\t").encode(),
    "all quoted": lambda rows: text(rows, quote_all=True).encode(),
    "no last line end": lambda rows: text(rows).rstrip().encode(),
    "old Mac line ends": lambda rows: text(rows, end="\r").encode(),
    "doubled returns": lambda rows: text(rows, end="\r\r\n").encode(),
    "UTF-8 with a mark": lambda rows: text(rows, end="\r\n").encode("utf-8-sig"),
    "Excel's Unicode text": lambda rows: text(rows, "\t", "\r\n").encode("utf-16"),
    "UTF-16 LE, unmarked": lambda rows: text(rows).encode("utf-16-le"),
    "UTF-16 BE, unmarked": lambda rows: text(rows).encode("utf-16-be"),
    "European Excel": lambda rows: text(rows, ";", "\r\n").encode("cp1252"),
    "a sep line": lambda rows: f"sep=|\n{text(rows, '|')}".encode(),
    "decomposed accents": lambda rows: text(rows).replace("é", "e\u0301").encode(),
    "a title": lambda rows: f"Our cards, second draft, May\n\n{text(rows, ';')}".encode(),
    "blank rows": lambda rows: text(
        [each for row in rows for each in (["", ""], [], row)]
    ).encode(),
    "a margin": lambda rows: text([["", *row, "", ""] for row in rows]).encode(),
    "padded cells": lambda rows: text([[f" {cell} " for cell in row] for row in rows]).encode(),
    "loud headers": lambda rows: text([[f"{c.upper()}:" for c in rows[0]], *rows[1:]]).encode(),
    "columns reversed": lambda rows: text([row[::-1] for row in rows]).encode(),
    "an extra column": lambda rows: text(_extra_column(rows)).encode(),
    "a repeated header": lambda rows: text([*rows[:2], rows[0], *rows[2:]]).encode(),
    "no header": lambda rows: text(rows[1:], ";").encode(),
    "xlsx": lambda rows: xlsx(Cards=rows),
    "xlsx with other worksheets": lambda rows: xlsx(Blank=[], Notes=[["Hello"]], Cards=rows),
    "ods": ods,
}
