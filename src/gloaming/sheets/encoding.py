"""Bytes to text.

Statistical guessers misjudge short files, so nothing is guessed: a file is Unicode, or reads
sensibly as Windows-1252, or is refused.
"""

import codecs
import re

from gloaming.kit import BadSheet, Problem

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark begins it
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)

_SIGNS_OF_ANOTHER_ENCODING = re.compile(
    r"""
      \ufffd                          # a byte that Windows-1252 does not use
    | [À-ÖØ-öø-ÿ]{5}                  # a word in another alphabet
    | [a-z][À-ÖØ-ÞŠŒŽŸ]               # a capital within a word
    | [a-z][ƒˆ˜¢£¤¥¦§¨¬¯±³¶¸¹¼¾¿‚„†‡‰][a-z]  # a symbol within a word
    | [ÂÃ][\xa1-\xbf] | â€            # UTF-8, mixed with something else
    """,
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """Give the text of a file, with every kind of line end as a newline."""
    text = _decode(data).rstrip("\0\x1a")  # old programs pad or mark the end
    if "\0" in text:
        cause = (
            "There is a zero byte, so the file is damaged or is not a sheet. "
            "Save the cards as CSV, xlsx or ods."
        )
        raise BadSheet(Problem(cause, _row_after(text.partition("\0")[0])))
    return _with_newlines(text)


def _decode(data: bytes) -> str:
    declared = _declared(data)
    try:
        return data.decode(declared or "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if declared:
            raise _unreadable(data[: error.start].decode(declared)) from None
    text = data.decode("cp1252", "replace")
    if "\0" not in text and (sign := _SIGNS_OF_ANOTHER_ENCODING.search(text)):
        raise _unreadable(text[: sign.start()])
    return text


def _declared(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark shows itself by a zero beside every separator and line end.
    start = data[:4096].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _with_newlines(text: str) -> str:
    return re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def _unreadable(before: str) -> BadSheet:
    cause = (
        "Some letters are damaged, or in an encoding other than UTF-8, UTF-16 or Windows-1252. "
        "Save the sheet as “CSV UTF-8” or xlsx."
    )
    return BadSheet(Problem(cause, _row_after(before)))


def _row_after(text: str) -> int:
    outside_quotes = "".join(_with_newlines(text).split('"')[::2])
    return outside_quotes.count("\n") + 1
