"""Keeps the `.po` files in step with the text that is marked for translation."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src" / "gloaming"
PACKAGES = (SOURCE, *sorted(each.parent for each in SOURCE.glob("games/*/__init__.py")))
_METHODS = (
    ("**.py", "python"),
    ("**.html", "jinja2"),
    ("**.csv", "gloaming.sheets.templates:extract"),
)
_WAITING, _TO_YOU = "Waiting for {who}", "The table waits for the reader alone."


def extracted(package: Path) -> Catalog:
    """Give a package's messages. Each game is a package of its own."""
    methods = (("games/**", "ignore"), *_METHODS)
    found = Catalog(project="Gloaming")
    for file, _line, text, notes, _context in extract_from_dir(
        package, methods, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        found.add(text, locations=[(file, 0)], auto_comments=notes)
        if isinstance(text, str) and text.startswith(_WAITING):
            to_you = text.replace("{who}", "you")
            found.add(to_you, locations=[(file, 0)], auto_comments=[_TO_YOU])
    return found


def catalogues(package: Path) -> Iterator[tuple[Path, Catalog]]:
    for path in sorted(package.glob("locale/*.po")):
        with path.open("rb") as file:
            yield path, read_po(file)


def save(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def main(*new: str) -> None:
    for code in new:
        try:
            Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            sys.exit(f"{code} is not a language's code. Give one like de or pt-BR.")
    for package in PACKAGES:
        template = extracted(package)
        started = {
            package / "locale" / f"{code}.po": Catalog(
                code.replace("-", "_"), header_comment="", project="Gloaming", fuzzy=False
            )
            for code in new
        }
        for path, catalogue in (started | dict(catalogues(package))).items():
            # A guess from a similar message could change what a safety text says.
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            save(path, catalogue)
            missing = sum(not all(forms(each.string)) for each in catalogue if each.id)
            print(f"{path.relative_to(SOURCE.parents[1])}: {missing} to translate")


def forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else [*text]


if __name__ == "__main__":
    main(*sys.argv[1:])
