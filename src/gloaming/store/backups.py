"""A backup is one SQLite file, whichever kind of database it is taken from or restored to."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, Table, func, select

from gloaming.store.engine import connect_plain
from gloaming.store.errors import Collision, Full, Unusable
from gloaming.store.migrations import migrate
from gloaming.store.padding import PADDING
from gloaming.store.read_only import open_read_only
from gloaming.store.schema import IS_NOT_DELETED, metadata, outbox, pictures, settings, tables
from gloaming.store.store import Store

_BATCH_ROWS, _BATCH_PICTURES = 500, 25


def back_up(database: str, file: Path) -> int:
    """Save a database as of one instant, while servers use it. Give how many tables it has."""
    _require_absent(file)
    if not file.parent.is_dir():
        raise Unusable(f"There is no folder {file.parent}.")
    if not os.access(file.parent, os.W_OK):
        raise Unusable(f"You may not write in {file.parent.absolute()}.")
    # Beside the file, since a rename is atomic only within one file system.
    with TemporaryDirectory(prefix=f".{file.name}.", dir=file.parent) as folder:
        partial = Path(folder, "partial")
        count = _copy_to_file(database, partial)
        _require_absent(file)  # Copying takes long enough for another backup to have finished.
        partial.rename(file)
    _fsync_folder(file.parent)
    return count


def _require_absent(file: Path) -> None:
    if os.path.lexists(file):
        raise Unusable(f"{file} exists already, and a backup replaces nothing.")


def restore(file: Path, database: str) -> int:
    """Fill an empty database from a backup, in one transaction. Give how many tables it has."""
    with TemporaryDirectory() as folder:
        # An older backup needs migrating, which must happen to a copy.
        copy = Path(folder, "copy")
        try:
            count = _copy_to_file(str(file), copy)
        except Full:
            place = Path(folder).parent
            raise Full(f"{place} has no room for a copy. Name another folder in TMPDIR.") from None
        except Unusable as error:
            raise Unusable(f"{file} is not a backup that can be restored: {error}") from None
        with closing(Store(str(copy))) as saved, closing(Store(database)) as store:
            _copy_into_empty(store, saved)
    return count


def _copy_to_file(database: str, file: Path) -> int:
    """Copy a database into a new file. Its schema stays as it is, so an upgrade can be undone."""
    file.touch(mode=0o600)
    # Not in WAL mode, so that a backup is one file, and can be read from a read-only disk.
    plain = connect_plain(file)
    try:
        with open_read_only(database) as (source, schema):
            migrate(plain, to=schema)
            found = MetaData()
            found.reflect(plain, only=lambda name, _: name != "alembic_version")
            with plain.begin() as target:
                for table in found.sorted_tables:
                    _copy(table, source, target)
                return _count_tables(target)
    finally:
        plain.dispose()


def _copy_into_empty(store: Store, saved: Store) -> None:
    try:
        with saved.consistent_read() as source, store.transaction() as target:
            if _count_tables(target):
                raise Unusable("The database has tables in it already. Restore into an empty one.")
            target.execute(tables.delete())  # Any that were still being deleted.
            target.execute(settings.delete())  # A server that was started here has left its own.
            for table in metadata.sorted_tables:
                _copy(table, source, target)
            if not store.embedded:
                # PostgreSQL's sequence does not advance for ids that are inserted explicitly.
                sequence = func.pg_get_serial_sequence(outbox.name, outbox.c.id.name)
                target.execute(select(func.setval(sequence, func.max(outbox.c.id))))
    except Collision:
        raise Unusable("The backup is damaged: its rows do not fit together.") from None


def _copy(table: Table, source: Connection, target: Connection) -> None:
    columns = (column for column in table.columns if column.name != PADDING)
    batch = _BATCH_PICTURES if table.name == pictures.name else _BATCH_ROWS
    query = select(*columns).execution_options(yield_per=batch)
    with source.execute(query) as rows:
        for some in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in some])


def _count_tables(connection: Connection) -> int:
    query = select(func.count()).select_from(tables).where(IS_NOT_DELETED)
    return connection.execute(query).scalar_one()


def _fsync_folder(folder: Path) -> None:
    """Make a new name survive a power cut. Windows cannot open a folder to do so."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
