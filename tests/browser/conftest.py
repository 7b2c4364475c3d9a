import pytest

from tests.support.browser import Devices, chromium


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
