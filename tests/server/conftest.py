import pytest

from tests.support.databases import database  # noqa: F401
from tests.support.party import serving


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def tables(database):  # noqa: F811
    async with serving(database) as opened:
        yield opened


@pytest.fixture
async def elsewhere(database):  # noqa: F811
    """Another server on the same database. It hears nothing, so its cache goes stale."""
    async with serving(database) as opened:
        yield opened
