"""A pseudo-language: English in Greek letters, so that any Latin word is one that was missed."""

import re
from itertools import chain
from string import ascii_lowercase

from babel.messages.catalog import Catalog

from scripts import messages

CODE = "el"
"""A real locale, whose own words join lists."""

_GREEK = "αβψδεφγηιξκλμνοπϊρστθωϋχυζ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GREEK + _GREEK.upper())


def disguise(text):
    """Change every letter outside `{places}`."""
    parts = re.split(r"(\{\w+\})", text)
    parts[::2] = [part.translate(_LETTERS) for part in parts[::2]]
    return "".join(parts)


def write_catalogue(folder):
    """Translate all that Babel extracts from the source, and give the path of the `.po` file."""
    catalogue, path = Catalog(CODE, fuzzy=False), folder / f"{CODE}.po"
    for message in chain.from_iterable(map(messages.extracted, messages.PACKAGES)):
        if message.id:
            catalogue.add(message.id)
    for message in filter(lambda message: message.id, catalogue):
        plural = message.pluralizable
        message.string = tuple(map(disguise, message.id)) if plural else disguise(message.id)
    folder.mkdir(parents=True)
    messages.save(path, catalogue)
    return path
