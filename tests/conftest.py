import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite, shared by every test that neither stops it nor needs it set up."""
    database = tmp_path_factory.mktemp("server") / "gloaming.sqlite3"
    with Server(database, stand_in_seconds=0.02) as running:
        yield running
        assert "Traceback" not in running.log, running.log
