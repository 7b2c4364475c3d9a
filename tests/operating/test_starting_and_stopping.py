import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets import ConnectionClosed

from gloaming.store.store import Store
from tests.support.api import Table
from tests.support.databases import execute, rows
from tests.support.server import Server
from tests.support.sockets import following

# Loads everything first, so that all of them reach the database at the same instant.
_OPEN_ON_CUE = """
import sys, psycopg
from gloaming.store.store import Store
print("ready", flush=True)
sys.stdin.read()
Store(sys.argv[1]).close()
"""


def test_servers_that_start_together_on_an_empty_database_take_turns(database):
    command, pipe = [sys.executable, "-c", _OPEN_ON_CUE, database], subprocess.PIPE
    with ExitStack() as stack:
        starting = [
            stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe))
            for _ in range(2)
        ]
        for process in starting:
            process.stdout.readline()
        for process in starting:
            process.stdin.close()
        assert [process.wait() for process in starting] == [0, 0]
    assert len(rows(database)["alembic_version"]) == 1


def test_a_database_that_is_too_new_stops_the_server_with_one_line_of_wording(tmp_path):
    database = str(tmp_path / "gloaming.sqlite3")
    Store(database).close()
    execute(database, "UPDATE alembic_version SET version_num = '9999'")

    command = [sys.executable, "-m", "gloaming", "serve", "--port", "0", "--database", database]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "newer Gloaming" in line


def test_a_server_told_to_stop_closes_its_sockets_and_exits_cleanly(database):
    with Server(database) as server:
        table = Table(server.url, "shade")
        with following(table[0]) as socket:
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                socket.recv(timeout=30)
        status = server.process.wait(30)

        assert closed.value.rcvd.code == 1012  # Restarting: pages try again.
        assert server.log == ""  # It would say so, had it given up waiting for anything.
        assert status == 0
