"""Looking into a database without making it, migrating it or changing a byte of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from gloaming.store.engine import connect_to_read, hold_still
from gloaming.store.errors import Unusable, translated
from gloaming.store.migrations import known_schema


@contextmanager
def reading(database: str) -> Iterator[tuple[Connection, str]]:
    """Give a connection that reads as of one instant, and the database's last migration."""
    engine = connect_to_read(database)
    try:
        with translated(), engine.connect() as connection:
            hold_still(connection)
            schema = known_schema(connection)
            if schema is None:
                raise Unusable("Gloaming has never used this database.")
            yield connection, schema
    finally:
        engine.dispose()
