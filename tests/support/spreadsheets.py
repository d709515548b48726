"""Spreadsheet files for tests, made from and read into `{sheet: rows}`."""

import csv
from io import BytesIO, StringIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter
from python_calamine import CalamineWorkbook

_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(sheets, touch=lambda book, sheet: None):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            touch(book, sheet)
    return file.getvalue()


def ods(sheets):
    """A row that is a string is taken as XML."""
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>{''.join(map(_ods_row, rows))}</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{n}="{_ODF}:{n}:1.0"' for n in ("office", "table", "text", "calcext"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_ODF}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def _ods_row(row):
    cells = row if isinstance(row, str) else "".join(map(_ods_cell, row))
    return cells if "table-row" in cells else f"<table:table-row>{cells}</table:table-row>"


def _ods_cell(value):
    if not isinstance(value, str):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
    filled = f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'
    return filled if value else "<table:table-cell/>"


def separated(rows, separator=",", encoding="utf-8", line_end="\r\n"):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\r\n").writerows(rows)
    return text.getvalue().replace("\r\n", line_end).encode(encoding)


def sheets_of(data):
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def add_row(rows, **cells):
    assert cells.keys() <= {*rows[0]}
    rows.append([cells.get(heading, "") for heading in rows[0]])


def set_cell(rows, id, heading, value):
    (row,) = (row for row in rows if row[rows[0].index("id")] == id)
    row[rows[0].index(heading)] = value
