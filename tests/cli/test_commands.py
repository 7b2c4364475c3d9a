"""The operator's commands, run beside a server that is in use."""

import subprocess
import sys
from datetime import UTC, datetime

from typer.testing import CliRunner

from gloaming.cli import app
from gloaming.kit import About
from tests.support.api import Table
from tests.support.databases import files, rows
from tests.support.server import Server
from tests.support.sockets import following, next_frame


def gloaming(*arguments, database):
    command = [sys.executable, "-m", "gloaming", *map(str, arguments), "--database", database]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_tables_are_listed_backed_up_and_deleted_while_people_play(database, tmp_path):
    with Server(database) as server:
        doomed, lobby = Table(server.url, "shade"), Table(server.url, "in-my-shadow", start=False)
        doomed[0].do("say", text="Zanzibar")
        today = f"{datetime.now(UTC):%Y-%m-%d}"

        listed = gloaming("tables", "list", database=database).stdout.splitlines()[1:]
        assert sorted(map(str.split, listed)) == sorted(
            [
                [doomed.code, "shade", "playing", "6", today],
                [lobby.code, "in-my-shadow", "lobby", "3", today],
            ]
        )

        assert gloaming("backup", tmp_path / "backup", database=database).returncode == 0
        assert rows(tmp_path / "backup") == rows(database)

        with following(doomed[1]) as socket:
            deleted = gloaming("tables", "delete", doomed.code.lower(), database=database)
            assert deleted.stdout.startswith(f"Deleted {doomed.code}\n")
            assert next_frame(socket) == {"reload": True}
        assert doomed[1].page().status_code == 404
        assert lobby[0].do("start")["status"] == "playing"
        assert "Zanzibar" not in repr(rows(database))
        if "://" not in database:
            assert b"Zanzibar" not in files(database)


def test_a_game_for_two_is_simulated_without_being_told_how_many_play(install):
    about = About(
        title="Sound", subject="", credit="", content_note="", length="", fewest=2, most=2
    )
    install(about=about)
    result = CliRunner().invoke(app, ["simulate", "little", "--games", "1"])
    assert result.output.startswith("Sound: one game, 2 players")
