import pytest

from tests.store.party import serving
from tests.support.databases import database  # noqa: F401


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def tables(database):  # noqa: F811
    async with serving(database) as opened:
        yield opened


@pytest.fixture
async def elsewhere(database):  # noqa: F811
    """Another server on the same database. It hears nothing, so its rooms go stale."""
    async with serving(database) as opened:
        yield opened
