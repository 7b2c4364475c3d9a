"""The form that reads an uploaded sheet again in another encoding or format."""

import asyncio
from base64 import b64encode
from typing import NamedTuple

from gloaming import sheets
from gloaming.kit import BadSheet

_MOST_KEPT = 8
_KEPT_SECONDS = 600


class RereadMenu(NamedTuple):
    taken: str
    samples: dict[str, str]
    """Each encoding on offer, and a word of the file in it if the file is at hand."""
    file: str = ""
    """In base64, so that any server can take the form. If empty, the form asks for the file."""


def menu_for(data: bytes, chosen: str, has_formats: bool) -> RereadMenu | None:
    """Offer it if the file may be in another format, or is text that may not be Unicode."""
    try:
        sheet = sheets.sheet_in(data)
        taken = sheets.encoding_of(sheet, chosen)
    except BadSheet:
        return None
    if not sheet:
        return None
    samples = {} if sheets.is_workbook(sheet) else sheets.encoding_samples(sheet)
    if sheets.is_unicode(taken) and taken in samples:
        samples = {}
    if not (samples or has_formats):
        return None
    file = b64encode(data).decode()
    return RereadMenu(taken, samples, file if len(file) <= sheets.MAX_BYTES else "")


class RecentMenus:
    """Carries menus from an upload to the page that it redirects to, in this server's memory."""

    def __init__(self) -> None:
        self._menus: dict[str, RereadMenu] = {}

    def keep(self, key: str, menu: RereadMenu) -> None:
        self._menus[key] = menu
        if len(self._menus) > _MOST_KEPT:
            del self._menus[next(iter(self._menus))]
        asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._menus.pop, key, None)

    def get(self, key: str, taken: str) -> RereadMenu:
        """Give the menu that was kept, or else one that asks for the file again."""
        samples = {} if sheets.is_unicode(taken) else dict.fromkeys(sheets.ENCODINGS, "")
        return self._menus.get(key) or RereadMenu(taken, samples)
