"""The statements that store a batch of revisions."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, literal, select, update

from gloaming.store.deletion import MARK_DELETED
from gloaming.store.driver import Compiled, Driver
from gloaming.store.errors import Collision
from gloaming.store.rows import Write
from gloaming.store.schema import (
    IS_NOT_DELETED,
    decks,
    entries,
    holders,
    moves,
    outbox,
    pictures,
    tables,
)

CHANNEL = "gloaming"

_ADD_TABLE, _ADD_DECK, _ADD_MOVE, _ADD_ENTRY = (
    Compiled(insert(table)) for table in (tables, decks, moves, entries)
)
_UPDATE = (
    update(tables)
    .where(tables.c.code == bindparam("which"), IS_NOT_DELETED)
    .values({name: bindparam(name) for name in ("status", "revision", "snapshot", "state", "due")})
    .values(touched=func.coalesce(bindparam("touched"), tables.c.touched))
)
_NOTIFY = func.pg_notify(CHANNEL, func.concat_ws(" ", tables.c.code, tables.c.revision))
_UPDATE_TABLE = Compiled(_UPDATE, on_postgresql=_UPDATE.returning(_NOTIFY))
_RETEXT = Compiled(
    update(entries)
    .where(entries.c.code == bindparam("which"), entries.c.id == bindparam("number"))
    .values(text=bindparam("text"), struck=bindparam("struck"))
)


def write_all(driver: Driver, batch: Sequence[Write]) -> None:
    """Run each kind of statement once for the whole batch. No two writes share a table."""
    # In one order on every server, so that two batches cannot deadlock.
    batch = sorted([*batch, *(w.sequel for w in batch if w.sequel)], key=lambda w: w.table.code)
    new = [write for write in batch if write.table.revision == 0]
    driver.run_each(_ADD_TABLE, [write.table._asdict() for write in new])
    driver.run_each(_ADD_DECK, [{"code": write.table.code, "deck": write.deck} for write in new])

    driver.run_each(_ADD_MOVE, [_move_row(write) for write in batch])
    updates = [_table_update(write) for write in batch if write.table.revision]
    if driver.run_each(_UPDATE_TABLE, updates) < len(updates):
        raise Collision  # One of the tables is being deleted.
    added = [{"code": w.table.code, **entry._asdict()} for w in batch for entry in w.entries]
    driver.run_each(_ADD_ENTRY, added)
    driver.run_each(_RETEXT, [row for write in batch for row in _retext_rows(write)])
    for write in batch:
        _write_optional_parts(driver.connection, write)


def _move_row(write: Write) -> dict[str, Any]:
    code, revision = write.table.code, write.table.revision
    return {"code": code, "revision": revision, "receipt": write.receipt, "step": write.step}


def _table_update(write: Write) -> dict[str, Any]:
    code, _, status, revision, touched, snapshot, state, due = write.table
    return {
        "which": code,
        "status": status,
        "revision": revision,
        "snapshot": snapshot,
        "state": state,
        "due": due,
        "touched": None if write.reminds else touched,
    }


def _retext_rows(write: Write) -> list[dict[str, Any]]:
    return [
        {"which": write.table.code, "number": number, "text": words, "struck": words is None}
        for number, words in write.retexted.items()
    ]


def _write_optional_parts(connection: Connection, write: Write) -> None:
    """Store the parts that most writes lack, which are not worth batching."""
    code = write.table.code
    if write.deck and write.table.revision:
        connection.execute(update(decks).where(decks.c.code == code).values(deck=write.deck))
    _write_pictures(connection, write)
    for holder in write.holders:
        connection.execute(insert(holders), {"code": code, "holder": holder})
    for channel, seat in write.replaced:
        queue = delete(outbox).where(outbox.c.code == code, outbox.c.channel == channel)
        connection.execute(queue.where(outbox.c.seats == seat) if seat else queue)
    for channel, seats in write.notices:
        notice = {"code": code, "channel": channel, "seats": seats, "due": 0, "attempts": 0}
        connection.execute(insert(outbox), {**notice, "reminder": write.reminds})
    for number, (kind, event) in write.revoiced.items():
        entry = update(entries).where(entries.c.code == code, entries.c.id == number)
        connection.execute(entry.values(kind=kind, event=event))
    for first, last, kinds in write.set_aside:
        span = update(entries).where(entries.c.code == code, entries.c.id.between(first, last))
        span = span.where(entries.c.kind.in_(kinds)) if kinds else span
        connection.execute(span.values(undone=True))
    if write.put_back:
        lines = update(entries).where(entries.c.code == code, entries.c.id.in_(write.put_back))
        connection.execute(lines.values(undone=False))
    if write.deletes:
        connection.execute(MARK_DELETED, {"which": code})


def _write_pictures(connection: Connection, write: Write) -> None:
    code = write.table.code
    if write.dropped_pictures:
        dropped = pictures.c.id.in_(write.dropped_pictures)
        connection.execute(delete(pictures).where(pictures.c.code == code, dropped))
    if write.pictures:
        rows = [{"code": code, "id": name, "data": data} for name, data in write.pictures.items()]
        connection.execute(insert(pictures), rows)
    if write.sequel:
        copies = select(literal(write.sequel.table.code), pictures.c.id, pictures.c.data)
        its_own = copies.where(pictures.c.code == code)
        connection.execute(insert(pictures).from_select(["code", "id", "data"], its_own))
