"""An operator's view of the tables: what there is, and deleting one. It reads nobody's words."""

from typing import NamedTuple

from sqlalchemy import delete, select

from gloaming.store.reading import reading
from gloaming.store.schema import tables
from gloaming.store.store import Store


class Listed(NamedTuple):
    code: str
    game: str
    status: str
    revision: int
    touched: int


def every_table(database: str) -> list[Listed]:
    """List the tables, the most recently played first."""
    query = select(*(tables.c[name] for name in Listed._fields))
    with reading(database) as (connection, _):
        rows = connection.execute(query.order_by(tables.c.touched.desc(), tables.c.code))
        return [Listed(*row) for row in rows]


def delete_table(store: Store, code: str) -> None:
    """Servers that show the table find out when they next poll."""
    with store.erasure() as connection:
        connection.execute(delete(tables).where(tables.c.code == code))
