"""From any file that people bring, a sheet or a zip, to a deck with its pictures."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from gloaming.i18n import _, ngettext, word_list
from gloaming.kit import BadSheet, Deck, DeckFormat, GameSheet, Problem, Row
from gloaming.sheets.archive import DAMAGED, Archive, Member, is_archive
from gloaming.sheets.files import encoding_of
from gloaming.sheets.limits import MAX_BYTES, MAX_MEMORY, MAX_SECONDS
from gloaming.sheets.picture_names import alt_from, legible, shared_start
from gloaming.sheets.pictures import Illustrator
from gloaming.sheets.reading import read_deck, worksheets_in
from gloaming.sheets.workbooks import TOO_HEAVY, count_embedded_pictures
from gloaming.workers import Job, Worker, WorkerFailed

_LOOSE_PILE = "pictures"
"""The pile of the pictures that are in no folder."""


class DeckFile(NamedTuple):
    deck: Deck
    pictures: dict[str, bytes]
    """JPEGs, by the ids that the deck's cards have."""
    encoding: str
    """The key in `ENCODINGS` that the sheet was read with."""


def read_deck_file(
    data: bytes,
    deck_format: DeckFormat,
    encoding: str = "",
    in_worker: bool = False,
    read_as: str = "",
) -> DeckFile:
    """Read a sheet, or a zip of pictures with or without one, or raise `BadSheet`.

    A zip or a workbook is read in a process of its own, unless the caller is `in_worker` already.
    `read_as` is one of `GameSheet.formats`.
    """
    if not is_archive(data):
        return _from_sheet(data, deck_format, encoding, in_worker, read_as)
    if in_worker:
        return _from_archive(data, deck_format, encoding, read_as)
    read = partial(_from_archive, data, deck_format, encoding, read_as)
    try:
        with closing(Worker()) as worker:
            return worker.run(Job(read, MAX_SECONDS, MAX_MEMORY, raises=(BadSheet,)))
    except WorkerFailed:
        raise BadSheet(TOO_HEAVY) from None


def sheet_in(data: bytes) -> bytes:
    """Give a zip's sheet, which is empty if it has none. Any other file is given as it is."""
    if not is_archive(data):
        return data
    archive = Archive(data)
    return _sheet(archive) if archive.sheets else b""


def _sheet(archive: Archive) -> bytes:
    """One that is in a folder counts only if there is none above it."""
    depth = min(len(each.path.parts) for each in archive.sheets)
    sheet, *others = (each for each in archive.sheets if len(each.path.parts) == depth)
    if others:
        names = (_("“{name}”", name=legible(each.path.name[:60])) for each in (sheet, *others[:4]))
        cause = _(
            "The cards could be in {names}. Keep only one sheet in the zip.",
            names=word_list(names, "or"),
        )
        raise BadSheet(Problem(cause))
    data = archive.read(sheet, MAX_BYTES)
    if data is None:
        raise BadSheet(DAMAGED)
    return data


def _from_archive(data: bytes, deck_format: DeckFormat, encoding: str, read_as: str) -> DeckFile:
    archive = Archive(data)
    if archive.sheets:
        return _from_sheet(_sheet(archive), deck_format, encoding, True, read_as, archive)
    if not (archive.pictures and isinstance(deck_format, GameSheet)):
        cause = _("The zip has no sheet in it. Add the cards as CSV, xlsx or ods.")
        raise BadSheet(Problem(cause))
    deck = _deck_of(archive.pictures, deck_format)
    illustrator = Illustrator(deck, deck_format.markup, archive)
    deck = illustrator.deck()
    left_out = [*illustrator.remarks.sentences(())]
    if not illustrator.pictures:
        raise BadSheet(*map(Problem, left_out))
    no_sheet = _(
        "The zip has no sheet, so each picture is a card, and its file’s name is its alt text."
    )
    remarks = (no_sheet, *deck.remarks, *left_out, *_unused(archive, illustrator.named))
    return DeckFile(deck.but(remarks=remarks), illustrator.pictures, "utf-8")


def _from_sheet(
    data: bytes,
    deck_format: DeckFormat,
    encoding: str,
    in_worker: bool,
    read_as: str,
    archive: Archive | None = None,
) -> DeckFile:
    encoding = encoding_of(data, encoding)
    deck = read_deck(data, deck_format, encoding, in_worker, read_as)
    illustrator = Illustrator(deck, deck_format.markup, archive)
    deck = illustrator.deck()
    remarks = [*deck.remarks]
    if illustrator.remarks:  # A deck does not keep its rows, so they are read again.
        worksheets = worksheets_in(data, deck_format, encoding, in_worker)
        remarks += illustrator.remarks.sentences(each.rows for each in worksheets)
    if count := count_embedded_pictures(data):
        remarks.append(
            ngettext(
                "{count} picture inside the workbook was left out. "
                "Zip its file with the sheet, and name it in a column headed Picture.",
                "{count} pictures inside the workbook were left out. "
                "Zip their files with the sheet, and name them in a column headed Picture.",
                count,
            )
        )
    if archive:
        remarks += _unused(archive, illustrator.named)
    return DeckFile(deck.but(remarks=tuple(remarks)), illustrator.pictures, encoding)


def _deck_of(pictures: Sequence[Member], deck_format: DeckFormat) -> Deck:
    """A folder's name may be too long for a pile, or mean something else in a sheet."""
    with suppress(BadSheet):
        deck = deck_format.read([*_rows_for(pictures, "{}")])
        if len(deck.cards) == len(pictures):
            return deck
    return deck_format.read([*_rows_for(pictures, "folder {:.30}")])


def _rows_for(pictures: Sequence[Member], pile_name: str) -> Iterator[Row]:
    """Make a card of each picture, and a pile of each folder below those that enclose them all."""
    enclosing = shared_start([each.path.parent.parts for each in pictures])
    yield Row(1, ("Pile", "Picture", "Alt"))
    for number, each in enumerate(pictures, 2):
        pile = legible(" ".join(each.path.parent.parts[enclosing:])) or _LOOSE_PILE
        yield Row(number, (pile_name.format(pile), str(each.path), alt_from(each.path)))


def _unused(archive: Archive, named: set[Member]) -> Iterator[str]:
    if count := len(set(archive.pictures) - named):
        yield ngettext(
            "{count} picture in the zip is on no card. Name it in a column headed Picture.",
            "{count} pictures in the zip are on no card. Name them in a column headed Picture.",
            count,
        )
    if count := len(set(archive.files) - set(archive.pictures) - named) - bool(archive.sheets):
        yield ngettext(
            "{count} other file in the zip was ignored.",
            "{count} other files in the zip were ignored.",
            count,
        )
