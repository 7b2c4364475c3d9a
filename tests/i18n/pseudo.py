"""A pseudo-language: English in Greek letters, so that any Latin word is one that was missed."""

import re
import subprocess
import sys
from string import ascii_lowercase

from babel.messages.pofile import read_po, write_po

from tests.support.example import ROOT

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
    folder.mkdir(parents=True)
    template, path = folder / "messages.pot", folder / f"{CODE}.po"
    extract = [sys.executable, "-m", "babel.messages.frontend", "--quiet", "extract"]
    options = ["--mapping-file", "pyproject.toml", "--output-file", template, "src/gloaming"]
    subprocess.run([*extract, *options], cwd=ROOT, check=True)
    with template.open("rb") as file:
        catalogue = read_po(file, locale=CODE)
    for message in filter(lambda message: message.id, catalogue):
        plural = message.pluralizable
        message.string = tuple(map(disguise, message.id)) if plural else disguise(message.id)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path
