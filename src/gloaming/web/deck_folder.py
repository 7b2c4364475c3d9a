"""Reads an operator's folder of decks, once, as the server starts."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from stat import S_ISREG

from gloaming import sheets
from gloaming.i18n import ENGLISH
from gloaming.installed import installed_games
from gloaming.kit import BadSheet, GameSheet
from gloaming.table.model.identity import about_with
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.tokens import digest
from gloaming.web import sheet_reading
from gloaming.web.shelf import OwnDeck
from gloaming.workers import Job, Worker, WorkerFailed

# An xls file cannot be read. It is tried, so that its owner is told how to save it.
_SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".ods", ".zip", ".xls")
_HIDDEN = (".", "~$")  # LibreOffice's lock files begin with the first, and Excel's with the second.
_LONGEST_NAME = 60


class BadFolder(Exception):
    """No deck can be offered from this folder."""


class _Skipped(Exception):
    """One file cannot be offered."""


def read_folder(folder: Path, report: Callable[[str], None]) -> dict[str, OwnDeck]:
    """Give each deck by the name in its address. Report what is skipped, or left out of a deck."""
    game, files = _sheet_game(), _sheet_files(folder)
    if not files:
        report(f"{folder} has no decks. A deck is a csv, tsv, txt, xlsx, ods or zip file.")
    decks: dict[str, OwnDeck] = {}
    taken = {name: f"the game {each.about.title}" for name, each in installed_games().items()}
    with closing(_Reader(game)) as reader:
        for file in files:
            name = name_for(_stem(file))
            try:
                if name in taken:
                    raise _Skipped(f"Its name, {name}, is taken by {taken[name]}. Rename it.")
                sheet = reader.read(file)
                decks[name] = _playable(game, sheet, _stem(file))
            except _Skipped as why:
                report(_indented(f"Skipped the deck {file}:", *str(why).splitlines()))
                continue
            taken[name] = file.name
            if remarks := [*_remarks(sheet)]:
                report(_indented(f"About the deck {file}:", *remarks))
    return decks


def name_for(stem: str) -> str:
    """Make a name that is safe in an address and a header, and is the same at every start.

    >>> name_for("Été, 2nd ed"), name_for("夜") == name_for("朝")
    ('ete-2nd-ed', False)
    """
    letters = unicodedata.normalize("NFKD", stem.casefold())
    letters = "".join(each for each in letters if not unicodedata.combining(each))
    name = re.sub("[^a-z0-9]+", "-", letters).strip("-")
    is_whole = all(each.isascii() for each in letters if each.isalnum())
    if name and is_whole and len(name) <= _LONGEST_NAME:
        return name
    return f"{name[:_LONGEST_NAME].rstrip('-') or 'deck'}-{digest(stem)[:6]}"


def _sheet_game() -> str:
    for name, game in installed_games().items():
        if isinstance(game.deck_format, GameSheet):
            return name
    raise BadFolder("No game that is installed can play a deck from a sheet.")


def _sheet_files(folder: Path) -> list[Path]:
    try:
        named = (each for each in folder.iterdir() if not each.name.startswith(_HIDDEN))
        found = [each for each in named if each.suffix.lower() in _SHEETS and not each.is_dir()]
    except OSError as error:
        raise BadFolder(f"Cannot read the folder of decks, {folder}: {error.strerror}.") from None
    return sorted(found, key=lambda each: (each.stem.casefold(), each.name))


def _stem(file: Path) -> str:
    """A file's name need not be text, and macOS keeps its accents apart from their letters."""
    return unicodedata.normalize("NFC", file.stem.encode(errors="replace").decode())


class _Reader:
    """Reads files as uploads are read: in a worker, so that a crash costs only one of them."""

    def __init__(self, game: str) -> None:
        self._game, self._worker = game, Worker()

    def read(self, file: Path) -> sheets.DeckFile:
        call = partial(sheet_reading.read_file, self._game, ENGLISH, _content(file), "")
        try:
            return self._worker.run(Job(call, sheets.MAX_SECONDS, sheets.MAX_MEMORY, (Refusal,)))
        except Refusal as refusal:
            raise _Skipped(refusal.message) from None
        except WorkerFailed:
            self._worker.close()
            self._worker = Worker()
            raise _Skipped(BadSheet(sheets.TOO_HEAVY)) from None

    def close(self) -> None:
        self._worker.close()


def _content(file: Path) -> bytes:
    try:
        if not S_ISREG(file.stat().st_mode):  # Reading a pipe would never end.
            raise _Skipped("It is not an ordinary file.")
        if file.stat().st_size > sheets.MAX_ZIP_BYTES:
            raise _Skipped(f"The file is larger than {sheets.MAX_ZIP_BYTES // 1024**2} MB.")
        return file.read_bytes()
    except OSError as error:
        raise _Skipped(f"It cannot be read: {error.strerror}.") from None


def _playable(name: str, sheet: sheets.DeckFile, stem: str) -> OwnDeck:
    game, deck = installed_games()[name], sheet.deck.but(title=sheet.deck.title or stem)
    seats = about_with(game, deck).fewest
    options = {option.name: option.default for option in game.options(seats, "spoken")}
    if cause := game.obstacle(seats, options, deck):
        raise _Skipped(cause)
    return OwnDeck(name, deck, sheet.pictures)


def _remarks(sheet: sheets.DeckFile) -> Iterator[str]:
    if not sheets.is_unicode(sheet.encoding):
        encoding = sheets.ENCODINGS[sheet.encoding]
        yield f"It was read as {encoding}. If letters are wrong, save it as UTF-8."
    yield from sheet.deck.remarks


def _indented(*lines: str) -> str:
    return "\n  ".join(lines)
