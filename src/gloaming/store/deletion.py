"""The statements that delete a table.

A story can be too long to delete while other tables wait. So its table is first given the status
`deleted`, from when it can be neither loaded nor moved in, and then its rows go a few at a time.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

from sqlalchemy import Connection, Executable, bindparam, delete, func, select, update

from gloaming.store.schema import IS_DELETED, entries, moves, pictures, tables

Statements: TypeAlias = Iterator[tuple[Executable, dict[str, Any]]]

MARK_DELETED = (
    update(tables).where(tables.c.code == bindparam("which")).values(status="deleted", due=None)
)
DELETED_CODES = select(tables.c.code).where(IS_DELETED)

_ROWS_AT_ONCE = 16


def purging(connection: Connection, code: str) -> Statements:
    """Yield what removes the rows of a table that is marked as deleted."""
    # Asked each time, since another server may finish first, and the code then be given out again.
    deleted = DELETED_CODES.where(tables.c.code == code).scalar_subquery()
    for number in (entries.c.id, moves.c.revision):
        its_own = number.table.c.code == deleted
        first = connection.scalar(select(func.min(number)).where(its_own)) or 0
        last = connection.scalar(select(func.max(number)).where(its_own)) or 0
        earliest = delete(number.table).where(its_own, number < bindparam("end"))
        for start in range(first, last + 1, _ROWS_AT_ONCE):
            yield earliest, {"end": start + _ROWS_AT_ONCE}
    its_pictures = pictures.c.code == deleted
    for name in connection.scalars(select(pictures.c.id).where(its_pictures)).all():
        yield delete(pictures).where(its_pictures, pictures.c.id == name), {}
    yield delete(tables).where(tables.c.code == code, IS_DELETED), {}
