"""The zipped XML that xlsx and ods workbooks are made of, unpacked within the limits.

Spreadsheet libraries lay a worksheet out in full before anyone can measure it, so a file of a few
hundred bytes with one distant or repeated cell takes gigabytes. Our readers visit only the cells
that hold something.
"""

from io import BytesIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from gloaming.kit import BadSheet, Problem
from gloaming.sheets.limits import MAX_TAGS, MAX_UNPACKED, megabytes


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        self._bytes_left = MAX_UNPACKED
        self._tags_left = MAX_TAGS

    def __contains__(self, name: str) -> bool:
        return name in self._zip.namelist()

    def xml(self, name: str) -> Element:
        """Parse one part. Its tags and attributes lose their prefixes, which vary by writer."""
        return _parse(self._unpack(name))

    def _unpack(self, name: str) -> bytes:
        # Other methods unpack all that they are given at once, however little is asked for.
        if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("not packed as a workbook is")
        with self._zip.open(name) as part:
            data = part.read(self._bytes_left + 1)
        self._bytes_left -= len(data)
        self._tags_left -= data.count(b"<") + data.count(b"=")
        if self._bytes_left < 0 or self._tags_left < 0:
            cause = (
                f"The workbook unpacks to more than {megabytes(MAX_UNPACKED)} or {MAX_TAGS:,} "
                "tags and attributes. Copy the cards into a new one, or save them as CSV."
            )
            raise BadSheet(Problem(cause))
        return data


def _parse(data: bytes) -> Element:
    tree = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = lambda tag, attributes: tree.start(
        _plain(tag), {_plain(name): value for name, value in attributes.items()}
    )
    parser.EndElementHandler = lambda tag: tree.end(_plain(tag))
    parser.CharacterDataHandler = tree.data
    parser.Parse(data, True)
    return tree.close()


def _refuse_doctype(*_: object) -> None:
    raise ValueError("only a doctype can declare entities, which multiply as they expand")


def _plain(name: str) -> str:
    return name.rpartition(":")[2]
