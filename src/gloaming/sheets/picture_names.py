"""Finds the file that a cell means, however loosely it names it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from urllib.parse import unquote

from gloaming.cards.picture_ids import is_id
from gloaming.i18n import _
from gloaming.sheets.archive import READABLE, Member
from gloaming.sheets.left_out import Cause, LeftOut

_ADDRESS = re.compile(r"(https?:|ftp:)?//|www\.|=?image\(", re.I)


class Finder:
    def __init__(self, files: Sequence[Member] | None) -> None:
        """`files` is `None` for a sheet that came without a zip."""
        self._has_zip = files is not None
        self._by_name: dict[str, list[tuple[PurePosixPath, Member]]] = {}
        for file in files or ():
            for path in file.spellings:
                for name in {path.name, path.stem}:
                    self._by_name.setdefault(_key(name), []).append((path, file))

    def find(self, typed: str) -> Member:
        """Give the file, or raise `LeftOut`. Of a web address, only the file's name is used."""
        text = unicodedata.normalize("NFC", typed).strip("\"'“” ").replace("\\", "/")
        in_address = unicodedata.normalize("NFC", unquote(re.split("[?#]", text)[0]))
        paths = (PurePosixPath(text), PurePosixPath(in_address))
        # Last by the stem alone, for a picture that has since been saved in another format.
        for path, name in (*((p, p.name) for p in paths), *((p, p.stem) for p in paths)):
            if found := self._by_name.get(_key(name)):
                return _closest(path, found)
        if _ADDRESS.match(text):
            raise LeftOut(Cause.REMOTE)
        raise LeftOut(Cause.MISSING if self._has_zip else Cause.NO_ZIP)


def _closest(wanted: PurePosixPath, found: list[tuple[PurePosixPath, Member]]) -> Member:
    def folders(path: PurePosixPath) -> list[str]:
        return [*map(_key, reversed(path.parent.parts))]

    def likeness(path: PurePosixPath) -> tuple[int, ...]:
        shared = shared_start([folders(wanted), folders(path)])
        return shared, path.name == wanted.name, path.suffix.lower() in READABLE, -len(path.parts)

    best = max(likeness(path) for path, _file in found)
    files = {file.path: file for path, file in found if likeness(path) == best}
    if len(files) > 1:
        raise LeftOut(Cause.AMBIGUOUS)
    return files.popitem()[1]


def shared_start(paths: Sequence[Sequence[str]]) -> int:
    """Count the folders that all these paths begin with."""
    return len([*takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))])


def _key(name: str) -> str:
    return " ".join(name.casefold().split())


def alt_from(path: PurePosixPath) -> str:
    """Make words of a file's name.

    >>> alt_from(PurePosixPath("art/03-the_old-well.png"))
    'the old well'
    """
    stem = re.sub(r"^\d{1,3}[-_.) ]+(?=[^\W\d_])", "", path.stem)
    words = legible(re.sub(r"[-_]|%20", " ", stem))
    return words if words and not is_id(path.name) else _("A picture")


def legible(name: str) -> str:
    """A zip's names may hold controls, and marks that hide or reverse text."""
    return " ".join(filter(None, ("".join(filter(str.isprintable, w)) for w in name.split())))[:255]
