"""Opens a database read-only: it is not created, migrated or changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from gloaming.store.engine import begin_consistent_read, connect_read_only
from gloaming.store.errors import Unusable, convert_errors
from gloaming.store.migrations import schema_version


@contextmanager
def open_read_only(database: str) -> Iterator[tuple[Connection, str]]:
    """Give a connection that reads as of one instant, and the database's last migration."""
    engine = connect_read_only(database)
    try:
        with convert_errors(), engine.connect() as connection:
            begin_consistent_read(connection)
            schema = schema_version(connection)
            if schema is None:
                raise Unusable("Gloaming has never used this database.")
            yield connection, schema
    finally:
        engine.dispose()
