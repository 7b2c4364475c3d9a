import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gloaming.store.errors import Unusable
from gloaming.store.schema import metadata
from gloaming.store.store import Store
from tests.support.databases import execute, rows


@pytest.mark.anyio
async def test_the_migrations_make_the_schema_that_the_code_expects(tables):
    with tables.store.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused_and_left_as_it_was(database):
    Store(database).close()
    execute(database, "UPDATE alembic_version SET version_num = '9999'")
    before = rows(database)

    with pytest.raises(Unusable, match=r"newer Gloaming .* Please upgrade"):
        Store(database)
    assert rows(database) == before


def test_a_new_sqlite_file_is_private_and_synced_at_every_commit(tmp_path):
    store = Store(str(tmp_path / "new" / "gloaming.sqlite3"))
    with store.transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert {file.stat().st_mode & 0o777 for file in (tmp_path / "new").iterdir()} == {0o600}
    store.close()
