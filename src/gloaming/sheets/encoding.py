"""Bytes to text, in the encoding that is detected or that the user chooses."""

import codecs
import re
from contextlib import suppress

import chardet

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem

ENCODINGS = {
    "windows-1252": _("Western European (Windows-1252)"),
    "windows-1250": _("Central European (Windows-1250)"),
    "windows-1251": _("Cyrillic (Windows-1251)"),
    "windows-1253": _("Greek (Windows-1253)"),
    "windows-1254": _("Turkish (Windows-1254)"),
    "windows-1255": _("Hebrew (Windows-1255)"),
    "windows-1256": _("Arabic (Windows-1256)"),
    "windows-1257": _("Baltic (Windows-1257)"),
    "windows-1258": _("Vietnamese (Windows-1258)"),
    "cp874": _("Thai (Windows-874)"),
    "cp932": _("Japanese (Shift JIS)"),
    "cp949": _("Korean (Windows-949)"),
    "gb18030": _("Simplified Chinese (GB 18030)"),
    "cp950": _("Traditional Chinese (Big5)"),
    "macintosh": _("Western European (Mac)"),
    "cp850": _("Western European (DOS)"),
    "iso-8859-1": _("Western European (ISO 8859-1)"),
    "iso-8859-2": _("Central European (ISO 8859-2)"),
    "koi8-r": _("Cyrillic (KOI8-R)"),
    **{name: name.upper() for name in ("utf-8", "utf-16", "utf-16le", "utf-16be", "utf-32")},
}
"""Each encoding that can be chosen, and its name for people."""

_BY_CODEC = {codecs.lookup(name).name: name for name in ENCODINGS} | {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "gbk": "gb18030",
    "big5": "cp950",
    "big5hkscs": "cp950",
}
# Bytes that are common in UTF-8 and make no sense in Windows-1252. Not every valid sequence will
# do: `É…` and `ß“` in Windows-1252 are valid UTF-8 too.
_SIGNS_OF_UTF_8 = re.compile(
    rb"""
      [\xc2\xc3][\xa1-\xbf] | [a-z][\xc2-\xde][\x80-\xbf]  # an accented letter
    | (?:[\xc2-\xef][\x80-\xbf]{1,2}){2}                   # two letters of another script
    | \xe2\x80 | \xf0\x9f | \xef\xbb\xbf                   # punctuation, emoji, byte-order mark
    """,
    re.VERBOSE,
)


def _best_guess(data: bytes) -> str:
    among = [*ENCODINGS, "ascii", "utf-8-sig"]
    found = chardet.detect(data, include_encodings=among, compat_names=False)
    return encoding_named(found["encoding"] or "utf-8")


def detect_encoding(data: bytes) -> str:
    """Give the key in `ENCODINGS` of a Unicode encoding, or else of Windows-1252.

    A guessed code page is not taken, since it can turn English "Naïve" into "Naďve". Damaged UTF-8
    is still UTF-8, so that it is refused at its row.
    """
    if (guess := _best_guess(data)).startswith(("utf-16", "utf-32")):
        return guess
    return "utf-8" if decodes_as(data, "utf-8") or _SIGNS_OF_UTF_8.search(data) else "windows-1252"


def decodes_as(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def encoding_named(name: str) -> str:
    """Give the key in `ENCODINGS` for any name of an encoding, such as `CP1250`."""
    try:
        return _BY_CODEC[codecs.lookup(name[:40]).name]
    except (LookupError, ValueError):
        cause = _(
            "“{name}” is not a known encoding. Choose one of these: {known}.",
            name=name[:40],
            known=", ".join(ENCODINGS),
        )
        raise BadSheet(Problem(cause)) from None


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf-")


def decode(data: bytes, encoding: str) -> str:
    """Give the text of a file, with every kind of line end as a newline."""
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\0\x1a")  # Old programs pad the end.
    except UnicodeDecodeError as error:
        cause = _(
            "Some letters cannot be read as {encoding}. "
            "Choose another encoding, or save the sheet as “CSV UTF-8” or xlsx.",
            encoding=ENCODINGS[encoding],
        )
        before = data[: error.start].decode(encoding, "replace")
        raise BadSheet(Problem(cause, _row_after(before))) from None
    if "\0" in text:
        cause = _(
            "There is a zero byte, so the file is damaged or is not a sheet. "
            "Save the cards as CSV, xlsx or ods."
        )
        raise BadSheet(Problem(cause, _row_after(text.partition("\0")[0])))
    return _with_newlines(text)


def encoding_samples(data: bytes) -> dict[str, str]:
    """Give each encoding in which a file could be a sheet, likeliest first, with a sample word."""
    samples = {}
    for encoding in dict.fromkeys([_best_guess(data), *ENCODINGS]):
        with suppress(BadSheet):
            text = decode(data, encoding)
            if re.search("[,;\t\n]", text):  # Almost any bytes decode as UTF-16, but to no cells.
                start = found.start() if (found := re.search(r"[^\0-\x7f]", text)) else 0
                words = re.findall(r'[^\0- ,;"\x7f-\x9f]+', text[max(0, start - 20) : start + 500])
                samples[encoding] = max(words, key=_count_non_ascii, default="")[:20]
    return samples


def _count_non_ascii(word: str) -> int:
    return sum(not letter.isascii() for letter in word)


def _with_newlines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _row_after(text: str) -> int:
    outside_quotes = "".join(_with_newlines(text).split('"')[::2])
    return outside_quotes.count("\n") + 1
