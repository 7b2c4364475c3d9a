"""OpenDocument spreadsheets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gloaming.sheets.archive import Archive
from gloaming.sheets.grid import Cell

CONTENT = "content.xml"

_WHITESPACE = {"tab": "\t", "line-break": "\n"}
_LONGEST_GAP = 40
"""A run of spaces is stored as a count, which could ask for any amount of memory."""


def read_ods(archive: Archive) -> Iterator[tuple[str, Iterator[Cell]]]:
    """Give the name and cells of each worksheet that is not hidden."""
    content = archive.xml(CONTENT)
    hidden = {
        style.get("name", "")
        for style in content.iterfind("automatic-styles/style")
        if style.find("table-properties[@display='false']") is not None
    }
    for table in content.iterfind("body/spreadsheet/table"):
        if table.get("style-name") not in hidden:
            yield table.get("name", ""), _cells(table)


def _cells(table: Element) -> Iterator[Cell]:
    first = 1
    for row in table.iter("table-row"):
        numbers = range(first, first + _repeats(row, "number-rows-repeated"))
        first = numbers.stop
        # Blank rows repeat to the foot of the sheet, a million at a time.
        if filled := list(_filled(row)):
            for number in numbers:
                for columns, text in filled:
                    yield from (Cell(number, column, text) for column in columns)


def _filled(row: Element) -> Iterator[tuple[range, str]]:
    first = 0
    for cell in row:
        columns = range(first, first + _repeats(cell, "number-columns-repeated"))
        first = columns.stop
        # A cell that a merge has covered keeps its place, but nobody can see its text.
        if cell.tag == "table-cell" and (text := _value(cell)).strip():
            yield columns, text


def _repeats(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _value(cell: Element) -> str:
    match cell.get("value-type"):
        case "float" if "value" in cell.attrib:
            return f"{float(cell.attrib['value']):.15g}"
        case "boolean" if "boolean-value" in cell.attrib:
            return cell.attrib["boolean-value"].upper()  # its text is in the writer's language
        case _:
            return "\n".join(map(_text, cell.iterfind("p"))) or cell.get("string-value", "")


def _text(element: Element) -> str:
    if element.tag == "s":
        return " " * min(_repeats(element, "c"), _LONGEST_GAP)
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _WHITESPACE.get(element.tag) or (element.text or "") + inner
