"""Builds the smallest workbooks that are still xlsx and ods."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

Rows = Sequence[Sequence[str | float]]

_KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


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
        listing += f'<sheet name="{name}" state="{state}" r:id="{name}"/>'
        links += f'<Relationship Id="{name}" Type="{_KINDS}/worksheet" Target="{name}.xml"/>'
        cells = rows if isinstance(rows, str) else "".join(map(_xlsx_row, rows))
        parts[f"xl/{name}.xml"] = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    links += f'<Relationship Id="s" Type="{_KINDS}/sharedStrings" Target="/xl/strings.xml"/>'
    links += f'<Relationship Id="f" Type="{_KINDS}/styles" Target="styles.xml"/>'
    return parts | {
        "xl/workbook.xml": f'<workbook xmlns:r="{_KINDS}"><sheets>{listing}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }


def ods(rows: Rows | str) -> bytes:
    cells = rows if isinstance(rows, str) else "".join(map(_ods_row, rows))
    body = f'<office:spreadsheet><table:table table:name="Cards">{cells}</table:table>'
    content = f"<office:document><office:body>{body}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"{content}</office:document>"})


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
