"""Excel workbooks."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from gloaming.kit import BadSheet, Problem
from gloaming.sheets.archive import Archive
from gloaming.sheets.grid import Cell

WORKBOOK = "xl/workbook.xml"

# The formats that Excel knows by number. All that matters of a date's is that it is one.
_BUILT_IN = {"9": "0%", "10": "0.00%"} | {str(n): "d" for n in (*range(14, 23), *range(45, 48))}
_FORMAT_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read_xlsx(archive: Archive) -> Iterator[tuple[str, Iterator[Cell]]]:
    """Give the name and cells of each worksheet that is not hidden."""
    book = archive.xml(WORKBOOK)
    links = archive.xml("xl/_rels/workbook.xml.rels")
    paths = {link.get("Id"): _path(link) for link in links}
    by_kind = {link.attrib["Type"].rpartition("/")[2]: _path(link) for link in links}

    def part(kind: str) -> Element:
        return archive.xml(by_kind[kind]) if by_kind.get(kind, "") in archive else Element(kind)

    values = _Values(book, part("sharedStrings"), part("styles"))
    for sheet in book.iterfind("sheets/sheet"):
        if sheet.get("state", "visible") == "visible":
            yield sheet.get("name", ""), _cells(archive.xml(paths[sheet.get("id")]), values)


class _Values:
    """Turns a stored cell into text, with the tables that the whole workbook shares."""

    def __init__(self, book: Element, strings: Element, styles: Element) -> None:
        self._strings = [_string(each) for each in strings.iterfind("si")]
        codes = _BUILT_IN | {
            each.get("numFmtId", ""): _FORMAT_LITERAL.sub("", each.get("formatCode", "")[:255])
            for each in styles.iterfind("numFmts/numFmt")
        }
        self._formats = {
            str(index): codes.get(style.get("numFmtId", ""), "")
            for index, style in enumerate(styles.iterfind("cellXfs/xf"))
        }
        from_1904 = any(each.get("date1904") in ("1", "true") for each in book)
        self._epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)

    def text(self, cell: Element) -> str:
        stored = cell.findtext("v", "")
        match cell.get("t", "n"):
            case "inlineStr":
                return "".join(map(_string, cell.iterfind("is")))
            case _ if not stored:
                return ""
            case "s":
                return self._strings[int(stored)]
            case "b":
                return "TRUE" if stored == "1" else "FALSE"
            case "n":
                return self._number(float(stored), self._formats.get(cell.get("s", "0"), ""))
            case _:
                return stored

    def _number(self, number: float, code: str) -> str:
        """Undo what a spreadsheet does to text such as "3:00" or "100%"."""
        if re.search("[dmyhs]", code, re.IGNORECASE) and 0 <= number < 1e6:
            moment = self._epoch + timedelta(seconds=round(number * 86_400))
            time = f"{moment:%H:%M:%S}".removesuffix(":00")
            return time if number < 1 else f"{moment:%Y-%m-%d} {time}".removesuffix(" 00:00")
        if "%" in code:
            return f"{number * 100:.15g}%"
        return f"{number:.15g}"  # as Excel shows it: 1, not 1.0


def _cells(sheet: Element, values: _Values) -> Iterator[Cell]:
    number = 0
    for row in sheet.iterfind("sheetData/row"):
        number, column = int(row.get("r", number + 1)), -1
        for cell in row.iterfind("c"):
            column = _column(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            if text := values.text(cell):
                yield Cell(number, column, text)
            elif cell.find("f") is not None and cell.get("t") != "str":
                cause = "A formula has no saved result. Open the file in a spreadsheet and save it."
                raise BadSheet(Problem(cause, number))


def _column(reference: str) -> int:
    """Count columns from 0: `AB7` is in column 27."""
    number = 0
    for letter in reference.rstrip("0123456789")[:4]:
        number = number * 26 + int(letter, 36) - 9
    return number - 1


def _string(element: Element) -> str:
    """Join a text's runs, leaving out its phonetic guides."""
    runs = (*element.iterfind("t"), *element.iterfind("r/t"))
    text = "".join(run.text or "" for run in runs)
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _path(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
