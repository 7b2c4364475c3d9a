"""Makes a table's files from the database. Each function is a job for a worker."""

import gzip
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from gloaming import book, limits, sheets
from gloaming.i18n import Language, _, ngettext
from gloaming.installed import installed_games
from gloaming.kit import Deck, Game
from gloaming.server import stored
from gloaming.store.store import Store
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.identity import about_with, title_with
from gloaming.table.model.refusal import NotFound, TooLarge
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

T = TypeVar("T")

_TOO_LONG = _(
    "This story is too long for the server to make into a book. The most is as much as {lines} "
    "lines of {length} characters. It can still be read at the table, and whoever runs the server "
    "can make the book for you.",
    lines=limits.BOOK_LINES,
    length=limits.BOOK_LINE,
)


class File(NamedTuple):
    data: bytes | None
    """`None` for a PDF that comes in volumes, if none of them was asked for."""
    volumes: int = 1


def warm_up() -> None:
    """Load what the usual job needs, before anyone is waiting for it."""
    about = next(iter(installed_games().values())).about
    empty = book.bind(title="", about=about, players=(), passages=(), appendix=(), finished=False)
    book.as_html(empty)


def packed(make: Callable[[], File], gzipped: bool) -> File:
    """Make a file ready to send, so that the server need not compress it."""
    data, volumes = make()
    if data is not None and gzipped:
        data = gzip.compress(data, 6)
    if len(data or b"") > limits.DOWNLOAD_BYTES:
        message = _(
            "This file would be larger than {size} MB, which is the most. Try another form.",
            size=limits.DOWNLOAD_BYTES // 1024**2,
        )
        raise TooLarge("too-large", message)
    return File(data, volumes)


def story(
    database: str,
    code: str,
    language: Language,
    edition: book.Edition,
    form: book.Form,
    paper: book.Paper,
    volume: int | None,
) -> File:
    store = stored.store_at(database)
    table = stored.table(store, code)
    bound = book.bind_table(table, _story_within_limit(store, table), edition, language)
    if form in ("html", "pdf"):
        bound = bound.but(pictures=stored.pictures(store, table, bound.cards()))
    if form != "pdf":
        return File(book.write_book(bound, form))
    chosen, count = _choose(book.book_volumes(bound), volume)
    del bound  # The typesetter needs the room.
    return File(book.as_pdf(chosen, paper) if chosen else None, count)


def _story_within_limit(store: Store, table: Table) -> Iterator[Entry]:
    room = limits.BOOK_LINES * book.line_weight(" " * limits.BOOK_LINE)
    for entry in stored.story(store, table):
        room -= book.line_weight(entry.text or "")
        if room < 0:
            raise TooLarge("book-too-long", _TOO_LONG)
        yield entry


def game_printables(
    name: str, language: Language, paper: book.SheetPaper, volume: int | None
) -> File:
    game = installed_games()[name]
    return _printables(game, default_deck(game, language), {}, language, paper, volume)


def table_printables(
    database: str, code: str, language: Language, paper: book.SheetPaper, volume: int | None
) -> File:
    store = stored.store_at(database)
    table = stored.table(store, code)
    pictures = stored.pictures(store, table, table.deck.cards)
    return deck_printables(table.snapshot.game, table.deck, pictures, language, paper, volume)


def deck_printables(
    name: str,
    deck: Deck,
    pictures: Mapping[str, bytes],
    language: Language,
    paper: book.SheetPaper,
    volume: int | None,
) -> File:
    lengths = (max(len(card.top + card.bottom), len(card.back)) for card in deck.cards)
    if max(lengths, default=0) > limits.PRINTED_CARD:
        message = _(
            "One of these cards has more than {limit} characters, which is too many to print.",
            limit=limits.PRINTED_CARD,
        )
        raise TooLarge("card-too-long", message)
    return _printables(installed_games()[name], deck, pictures, language, paper, volume)


def _printables(
    game: Game[Any],
    deck: Deck,
    pictures: Mapping[str, bytes],
    language: Language,
    paper: book.SheetPaper,
    volume: int | None,
) -> File:
    printables = game.printables(deck)
    if not printables:
        raise NotFound("nothing-to-print", _("This game has nothing to print."))
    chosen, count = _choose(book.printable_volumes(printables), volume)
    if chosen is None:
        return File(None, count)
    title, about = title_with(game, deck), about_with(game, deck)
    return File(book.printables_pdf(title, about, chosen, paper, language, pictures), count)


def _choose(volumes: Sequence[T], number: int | None) -> tuple[T | None, int]:
    count = len(volumes)
    if number is None:
        return volumes[0] if count == 1 else None, count
    if number > count:
        message = ngettext(
            "There is only {count} volume.", "There are only {count} volumes.", count
        )
        raise NotFound("no-such-volume", message)
    return volumes[number - 1], count


def deck(database: str, code: str, zipped: bool) -> File:
    """Write a table's cards as CSV, or as a zip of that and their pictures."""
    store = stored.store_at(database)
    table = stored.table(store, code)
    assert table.game.deck_format
    if not zipped:
        return File(sheets.write_deck(table.deck, table.game.deck_format))
    pictures = stored.pictures(store, table, table.deck.cards)
    return File(sheets.write_zip(table.deck, table.game.deck_format, pictures))
