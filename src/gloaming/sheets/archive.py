"""Opens a zip of cards within the limits, and sorts its files. Nothing is unpacked to the disk."""

import re
import unicodedata
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import chardet

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem
from gloaming.sheets.limits import MAX_ZIP_BYTES, MAX_ZIP_FILES, MAX_ZIP_UNPACKED, megabytes

READABLE = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp"}
# Those that cannot be read are known too, so that they are refused with a reason.
_PICTURES = READABLE | {".svg", ".heic", ".heif", ".avif", ".tif", ".tiff", ".psd", ".jxl"}
_SHEETS = {".csv", ".tsv", ".xlsx", ".ods", ".xls", ".numbers"}
_NOTES = re.compile(r"read[\W_]?me|licen[cs]e|copying|credits?\b|attributions?\b|notes?\b", re.I)
_LITTER = re.compile(r"\..*|~\$.*|__macosx|thumbs\.db|desktop\.ini|icon\r", re.I | re.S)

# Workbooks and other documents are zips too.
_DOCUMENT_PARTS = {"xl/workbook.xml", "content.xml", "[Content_Types].xml", "Index/Document.iwa"}
_DOCUMENT_STARTS = (b"[Content_Types]", b"mimetype", b"_rels/", b"docProps/", b"xl/", b"content.")
_FIRST_NAME = 30
"""Where the name of a zip's first file begins."""

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# Windows writes names in the machine's own code page, and does not say which.
_CODE_PAGES = (
    "cp850", "cp437", "cp852", "cp866", "cp737", "cp857", "cp862", "cp932", "gb18030", "cp949",
    "cp950", "cp1250", "cp1251", "cp1252",
)  # fmt: skip

DAMAGED = Problem(_("The zip is damaged, or only part of it arrived. Make it again."))


class Member(NamedTuple):
    path: PurePosixPath
    spellings: tuple[PurePosixPath, ...]
    """Every way that its path may have been meant."""
    info: ZipInfo


def is_archive(data: bytes) -> bool:
    """Tell a zip of files from a workbook, a document, or anything else."""
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return False
    try:
        return _DOCUMENT_PARTS.isdisjoint(ZipFile(BytesIO(data)).namelist())
    except Exception:  # zipfile has several errors for a damaged file.
        return not data.startswith(_DOCUMENT_STARTS, _FIRST_NAME)


class Archive:
    def __init__(self, data: bytes) -> None:
        """Raise `BadSheet` for a zip that cannot be opened, or that is past a limit."""
        if len(data) > MAX_ZIP_BYTES:
            cause = _(
                "The zip is larger than {size} MB. Make its pictures smaller.",
                size=megabytes(MAX_ZIP_BYTES),
            )
            raise BadSheet(Problem(cause))
        try:
            self._zip = ZipFile(BytesIO(data))
        except Exception as error:
            raise BadSheet(DAMAGED) from error
        if len(self._zip.infolist()) > MAX_ZIP_FILES:
            cause = _("The zip holds more than {limit} files.", limit=MAX_ZIP_FILES)
            raise BadSheet(Problem(cause))
        code_page = _likeliest_code_page(self._zip.infolist())
        members = (_member(info, code_page) for info in self._zip.infolist())
        self.files = sorted(filter(_is_wanted, members), key=_order)
        _check(self.files)
        self.pictures = [each for each in self.files if each.path.suffix.lower() in _PICTURES]
        self.sheets = [each for each in self.files if each.path.suffix.lower() in _SHEETS] or [
            each for each in self.files if _is_list(each.path)
        ]

    def read(self, member: Member, most: int) -> bytes | None:
        """Give `None` if it is damaged, and a byte more than `most` if it is longer."""
        try:
            with self._zip.open(member.info) as file:
                return file.read(most + 1)
        except Exception:
            return None


def _member(info: ZipInfo, likeliest: str) -> Member:
    raw = _code_page_name(info)
    code_pages = (likeliest, *_CODE_PAGES)
    names = [raw.decode(each, "replace") for each in code_pages] if raw else [_unicode_name(info)]
    paths = (PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/")) for name in names)
    spellings = tuple(dict.fromkeys(paths))
    return Member(spellings[0], spellings, info)


def _unicode_name(info: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and zipfile then takes it for code page 437."""
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename


def _code_page_name(info: ZipInfo) -> bytes:
    """Give the bytes of a name that is not in Unicode, and none for one that is."""
    if not (
        info.flag_bits & _UTF8_NAME
        or _unicode_name(info) != info.filename
        or info.filename.isascii()
    ):
        with suppress(UnicodeError):  # Then zipfile has found it in an extra field, in Unicode.
            return info.filename.encode("cp437")
    return b""


def _likeliest_code_page(files: list[ZipInfo]) -> str:
    """A few Western names can look a little like anything, so only a clear guess counts."""
    if names := b" ".join(filter(None, map(_code_page_name, files)))[:4096]:
        guess = chardet.detect(names, include_encodings=_CODE_PAGES, compat_names=False)
        if guess["encoding"] and guess["confidence"] > 0.1:
            return guess["encoding"]
    return _CODE_PAGES[0]


def _is_wanted(member: Member) -> bool:
    is_folder = member.info.filename.endswith(("/", "\\")) or not member.path.name
    return not (is_folder or any(map(_LITTER.fullmatch, member.path.parts)))


def _is_list(path: PurePosixPath) -> bool:
    return path.suffix.lower() == ".txt" and not _NOTES.match(path.stem)


def _order(member: Member) -> list[str]:
    """Sort as a file manager does, with 2 before 10."""
    path = member.path
    parts = ("/".join(path.parent.parts), path.stem, path.suffix)
    return [re.sub(r"\d+", lambda number: number[0].zfill(20), part.casefold()) for part in parts]


def _check(files: list[Member]) -> None:
    if any(each.info.flag_bits & _ENCRYPTED for each in files):
        raise BadSheet(Problem(_("The zip has a password. Make it again without one.")))
    # The other methods are rare, and zipfile cannot bound what they unpack to.
    if any(each.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in files):
        cause = _("The zip is compressed in an unusual way. Make it again with the usual, Deflate.")
        raise BadSheet(Problem(cause))
    if sum(each.info.file_size for each in files) > MAX_ZIP_UNPACKED:
        cause = _("The zip unpacks to more than {size} MB.", size=megabytes(MAX_ZIP_UNPACKED))
        raise BadSheet(Problem(cause))
