"""The queries that loading a table and showing a page need, each compiled once."""

from functools import lru_cache

from sqlalchemy import bindparam, literal, select, text

from gloaming.store.driver import Compiled
from gloaming.store.rows import EntryRow
from gloaming.store.schema import IS_NOT_DELETED, decks, entries, moves, pictures, tables

_CODE = bindparam("code", type_=tables.c.code.type)
_ENTRIES = select(*(entries.c[name] for name in EntryRow._fields)).where(entries.c.code == _CODE)

TABLE = Compiled(
    select(tables, decks.c.deck).join(decks).where(tables.c.code == _CODE, IS_NOT_DELETED)
)
TEXTS = Compiled(
    select(entries.c.id, entries.c.text).where(entries.c.code == _CODE, entries.c.pinned)
)
RECENT = Compiled(
    _ENTRIES.where(~entries.c.undone, entries.c.kind != bindparam("without"))
    .order_by(entries.c.id.desc())
    .limit(bindparam("count"))
)
ENTRY = Compiled(_ENTRIES.where(entries.c.id == bindparam("number")))
STEP = Compiled(
    select(moves.c.step).where(moves.c.code == _CODE, moves.c.revision == bindparam("revision"))
)
PICTURE = Compiled(
    select(pictures.c.data).where(pictures.c.code == _CODE, pictures.c.id == bindparam("name"))
)
RECEIPT = Compiled(
    select(moves.c.revision).where(moves.c.code == _CODE, moves.c.receipt == bindparam("receipt"))
)

_REVISIONS = select(tables.c.code, tables.c.revision).where(IS_NOT_DELETED)
REVISIONS = Compiled(
    _REVISIONS.where(text("code IN (SELECT value FROM json_each(:codes))")),
    _REVISIONS.where(text("code = ANY(ARRAY(SELECT json_array_elements_text(:codes)))")),
)
"""It takes the codes as a JSON array, so that one statement serves for any number."""


@lru_cache(maxsize=64)
def some_entries(
    kinds: tuple[str, ...],
    without: tuple[str, ...],
    set_aside: bool | None,
    latest: bool,
    counted: bool,
) -> Compiled:
    """It takes `code` and `after`, `before` if it is for the `latest`, and `count` if `counted`."""
    query = _ENTRIES.where(entries.c.id > bindparam("after"))
    if set_aside is not None:
        query = query.where(entries.c.undone == set_aside)
    if kinds:
        query = query.where(entries.c.kind.in_([literal(kind) for kind in kinds]))
    if without:
        query = query.where(entries.c.kind.not_in([literal(kind) for kind in without]))
    if set_aside:
        query = query.where(entries.c.text.is_not(None))
    if latest:
        query = query.where(entries.c.id < bindparam("before"))
    query = query.order_by(entries.c.id.desc() if latest else entries.c.id)
    return Compiled(query.limit(bindparam("count")) if counted else query)


def entry_row(
    number: int, kind: str, seat: str | None, event: bytes, words: str | None, *flags: int
) -> EntryRow:
    """SQLite gives booleans as numbers."""
    pinned, struck, undone = flags
    return EntryRow(number, kind, seat, event, words, bool(pinned), bool(struck), bool(undone))
