"""OpenDocument spreadsheets, read with ElementTree because no library for them will do.

python-calamine gives an empty cell for an error such as `Err:509`, so a card would silently lose
its text. odfdo stalls on a small file that LibreOffice has padded with repeated blank cells. odfpy
gives only the XML, as ElementTree does.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from gloaming.sheets.formulas import is_error
from gloaming.sheets.grid import Cell

_WHITESPACE = {"tab": "\t", "line-break": "\n"}
_LONGEST_GAP = 40
"""A run of spaces is stored as a count, which could ask for any amount of memory."""


def read_ods(archive: ZipFile) -> Iterator[tuple[str, Iterator[Cell]]]:
    """Give the name and cells of each worksheet that is not hidden."""
    content = fromstring(archive.read("content.xml"))
    # Without namespaces, LibreOffice's `calcext:value-type="error"` replaces the standard type.
    for element in content.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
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
                for columns, text, error in filled:
                    yield from (Cell(number, column, text, error) for column in columns)


def _filled(row: Element) -> Iterator[tuple[range, str, bool]]:
    first = 0
    for cell in row:
        columns = range(first, first + _repeats(cell, "number-columns-repeated"))
        first = columns.stop
        # A cell that a merge has covered keeps its place, but nobody can see its text.
        if cell.tag == "table-cell" and (text := _value(cell)).strip():
            yield columns, text, cell.get("value-type") == "error"


def _repeats(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _value(cell: Element) -> str:
    shown = "\n".join(map(_text, cell.iterfind("p"))) or cell.get("string-value", "")
    match cell.get("value-type"):
        case "float" if "value" in cell.attrib and not is_error(shown):  # Excel saves errors as 0.
            return f"{float(cell.attrib['value']):.15g}"
        case "boolean" if "boolean-value" in cell.attrib:
            return cell.attrib["boolean-value"].upper()  # Its text is in the writer's language.
    return shown


def _text(element: Element) -> str:
    if element.tag == "s":
        return " " * min(_repeats(element, "c"), _LONGEST_GAP)
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _WHITESPACE.get(element.tag) or (element.text or "") + inner
