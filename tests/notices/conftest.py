import pytest

from tests.notices.mock_receivers import Receiver
from tests.support.ports import free_port
from tests.support.server import Server


@pytest.fixture(scope="session")
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory, receiver):
    """A server under a prefix, which may call the receiver and nothing else."""
    database, port = tmp_path_factory.mktemp("notices") / "gloaming.sqlite3", free_port()
    options = {"public_url": f"http://127.0.0.1:{port}/story", "notice_hosts": receiver.url}
    with Server(database, port=port, **options) as running:
        yield running
        assert "raised" not in running.log, running.log
        assert "Traceback" not in running.log, running.log
