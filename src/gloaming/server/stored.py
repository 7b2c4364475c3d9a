"""Reads a table straight from the database, in a worker process or a command."""

import time
from collections.abc import Iterable, Iterator
from functools import cache

from gloaming.cards.picture_ids import pictures_of
from gloaming.kit import Card, DeckCard
from gloaming.server import persistence
from gloaming.store.store import Store
from gloaming.table.model.environment import Environment
from gloaming.table.model.refusal import no_such_table
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

_PAGE = 500


@cache
def store_at(database: str) -> Store:
    """Give a worker's store, which lasts as long as its process."""
    return Store(database, read_only=True)


def table(store: Store, code: str) -> Table:
    found = persistence.load(store, Environment(time.time), code)
    if found is None:
        raise no_such_table()
    return found


def story(store: Store, table: Table) -> Iterator[Entry]:
    """Read the journal without its talk, by the page, so that no read holds up an erasure."""
    after = 0
    while rows := store.entries(table.code, after=after, count=_PAGE, without=("talk",)):
        # Play may have gone on since the table was read.
        kept = (row for row in rows if row.id <= table.snapshot.entries)
        yield from (persistence.entry(table.game, row) for row in kept)
        after = rows[-1].id


def pictures(store: Store, table: Table, cards: Iterable[Card | DeckCard]) -> dict[str, bytes]:
    """Give these cards' pictures by id, less any that were struck since the table was read."""
    return {name: data for name in pictures_of(cards) if (data := store.picture(table.code, name))}
