"""Builds the smallest workbooks that are still xlsx and ods."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

Rows = Sequence[Sequence[str | float]]

_KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_ODF = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calcext"))
XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def zipped(parts: Mapping[str, str]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(**sheets: Rows | str) -> bytes:
    """Each worksheet is rows, or their XML. One named `Hidden` is hidden."""
    return zipped(xlsx_parts(**sheets))


def xlsx_parts(**sheets: Rows | str) -> dict[str, str]:
    listing = links = ""
    parts = {}
    for name, rows in sheets.items():
        state = "hidden" if name == "Hidden" else "visible"
        listing += (
            f'<sheet name="{name}" sheetId="{len(parts) + 1}" state="{state}" r:id="{name}"/>'
        )
        links += f'<Relationship Id="{name}" Type="{_KINDS}/worksheet" Target="{name}.xml"/>'
        cells = rows if isinstance(rows, str) else "".join(map(_xlsx_row, rows))
        parts[f"xl/{name}.xml"] = f"<worksheet {XMLNS}><sheetData>{cells}</sheetData></worksheet>"
    types = f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPES}.sheet.main+xml"/>'
    types += f'<Override PartName="/xl/strings.xml" ContentType="{_TYPES}.sharedStrings+xml"/>'
    book = f'<workbook {XMLNS} xmlns:r="{_KINDS}"><sheets>{listing}</sheets></workbook>'
    links = f'<Relationships xmlns="{_PACKAGE}/relationships">{links}</Relationships>'
    return parts | {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">{types}</Types>',
        "xl/workbook.xml": book,
        "xl/_rels/workbook.xml.rels": links,
        "xl/strings.xml": f"<sst {XMLNS}/>",
    }


def ods(rows: Rows | str) -> bytes:
    cells = rows if isinstance(rows, str) else "".join(map(_ods_row, rows))
    body = f'<office:spreadsheet><table:table table:name="Cards">{cells}</table:table>'
    content = f"<office:document {_ODF}><office:body>{body}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"{content}</office:document>"})


def memory_bomb() -> bytes:
    """A small file, within the unpacked limit, whose XML takes too much memory to hold."""
    return ods('<a b=""/>' * 2_800_000)


def _xlsx_row(row: Sequence[str | float]) -> str:
    cells = (
        f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
        if isinstance(cell, str)
        else f"<c><v>{cell}</v></c>"
        for cell in row
    )
    return f"<row>{''.join(cells)}</row>"


def _ods_row(row: Sequence[str | float]) -> str:
    cells = (
        "<table:table-cell>"
        + "".join(f"<text:p>{escape(line)}</text:p>" for line in cell.split("\n"))
        + "</table:table-cell>"
        if isinstance(cell, str)
        else f'<table:table-cell office:value-type="float" office:value="{cell}"/>'
        for cell in row
    )
    return f"<table:table-row>{''.join(cells)}</table:table-row>"
