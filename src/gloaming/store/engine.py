"""Opening a database by its path or its address."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from gloaming.store.errors import Unusable

_PRAGMAS = (
    "synchronous = FULL",  # A move that was acknowledged survives a power cut.
    "secure_delete = ON",  # FAST would leave long struck texts in free pages.
    "foreign_keys = ON",
)


def connect(database: str) -> Engine:
    if database.startswith(("postgresql://", "postgres://")):
        return _postgresql(database)
    if "://" in database and not database.startswith("sqlite:///"):
        raise Unusable("The database must be a file's path, or begin with postgresql://.")
    return _sqlite(Path(database.removeprefix("sqlite:///")).expanduser())


def _postgresql(address: str) -> Engine:
    try:
        url = make_url(address).set(drivername="postgresql+psycopg")
        # Errors are logged, so they must not quote what was being written.
        return create_engine(
            url, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": 5}
        )
    except ImportError:
        raise Unusable("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None
    except (exc.ArgumentError, ValueError):
        raise Unusable("That PostgreSQL address cannot be read.") from None


def _sqlite(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds every hand and every story.
    except OSError as error:
        raise Unusable(f"Cannot make {path}: {error.strerror}.") from None
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", lambda connection, _: _prepare(connection))
    return engine


def _prepare(connection: sqlite3.Connection) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    # The switch to WAL does not wait for a lock as other statements do.
    for tries_left in reversed(range(50)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not (tries_left and error.sqlite_errorname.startswith("SQLITE_BUSY")):
                raise
            time.sleep(0.05)
