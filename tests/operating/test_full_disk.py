import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.api import Table
from tests.support.server import Server


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process")
def test_a_full_disk_is_named_harms_nothing_and_play_resumes_when_there_is_room(tmp_path):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    with Server(tmp_path / "gloaming.sqlite3") as server:
        ana = Table(server.url, "shade")[0]
        key, saved = ana.offer("say")["key"], []
        room = max(file.stat().st_size for file in tmp_path.iterdir()) + 100_000
        prlimit(server.process.pid, RLIMIT_FSIZE, (room, RLIM_INFINITY))

        for number in range(100):
            line = f"{number} {'word ' * 700}end"
            answer = ana.send(key, {"text": line}, str(number))
            if answer.status_code != 200:
                break
            saved.append(line)

        def story():
            return [entry["text"] for entry in ana.entries() if entry["text"]]

        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "disk-full")
        assert story() == saved != []
        assert ana.page().status_code == 200

        prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        assert ana.send(key, {"text": line}, str(number)).status_code == 200
        assert story() == [*saved, line]
        assert "The database failed" in server.log
        assert "word" not in server.log

    with closing(sqlite3.connect(server.database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
