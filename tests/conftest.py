import pytest

from gloaming.installed import installed_games
from tests.games.little import Sound
from tests.support.browser import Devices, chromium
from tests.support.party import serving
from tests.support.postgres import postgres
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite, shared by every test that neither stops it nor needs it set up."""
    database = tmp_path_factory.mktemp("server") / "gloaming.sqlite3"
    with Server(database, stand_in_seconds=0.02) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """Run a test once on an empty database of each kind."""
    if request.param == "postgresql":
        return postgres().new_database()
    return str(tmp_path / "gloaming.sqlite3")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def tables(database):
    async with serving(database) as opened:
        yield opened


@pytest.fixture
async def elsewhere(database):
    """Another server on the same database. It is told of no move, so its cache goes stale."""
    async with serving(database) as opened:
        yield opened


@pytest.fixture
def install(monkeypatch):
    """Install the little game in this process, with some of its members replaced."""

    def install(**methods):
        monkeypatch.setitem(installed_games(), "little", type("Little", (Sound,), methods)())

    return install


# Playwright keeps an event loop running, so it must be gone before tests that start their own.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def devices(browser):
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.errors == []
