"""Reads a `.po` file, leaving out any translation that would fail when it is shown."""

import logging
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

log = logging.getLogger(__name__)

_COUNT = ("count", "", None)


@cache
def compile_catalogue(path: Path) -> bytes:
    """Give the contents of a `.mo` file. Raise if the file as a whole cannot be used."""
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    plural_form = c2py(catalogue.plural_expr)
    for number in range(200):  # A rule that divides by zero parses, and fails only when used.
        plural_form(number)
    for entry in [each for each in catalogue if each.id and not places_fit(each)]:
        log.warning("%s: left out the translation of %r, whose places differ", path, entry.id)
        entry.string = ""
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def places_fit(entry: Message) -> bool:
    """Tell whether a translation has its source's places. A plural may leave out `{count}`."""
    forms = [entry.string] if isinstance(entry.string, str) else entry.string or []
    try:
        if isinstance(entry.id, str):
            needed = allowed = _places(entry.id)
        else:
            singular, plural = map(_places, entry.id)
            needed, allowed = (singular & plural) - {_COUNT}, singular | plural | {_COUNT}
        return all(needed <= _places(form) <= allowed for form in forms if form)
    except ValueError:  # A brace has no partner.
        return False


def _places(text: str) -> set[tuple[str | None, ...]]:
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
