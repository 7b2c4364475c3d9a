"""A server set up for the public."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import Table, http
from tests.support.databases import execute
from tests.support.server import Server, eventually
from tests.support.sockets import following

PASSPHRASE = "öppna dörren"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """It was started on two stories, one 7 days old and one 8."""
    database = tmp_path_factory.mktemp("public") / "gloaming.sqlite3"
    with Server(database) as server:
        server.week_old, server.older = (Table(server.url, "shade") for _ in range(2))
        for table, days in ((server.week_old, 7), (server.older, 8)):
            age = f"UPDATE tables SET touched = touched - {days} WHERE code = '{table.code}'"
            execute(database, age)
        server.options |= {"keep_days": 7, "passphrase": PASSPHRASE}
        server.restart()
        yield server


def test_stories_are_deleted_after_the_days_that_players_are_told_of(public):
    eventually(lambda: public.older[0].page().status_code == 404)
    assert "deletes a story 7 days after its last move" in public.week_old[0].page().text
    assert "deletes a story 7 days" in http.get(f"{public.url}/games/shade").text


def test_without_a_retention_nobody_is_told_of_one(server):
    assert "deletes a story" not in http.get(server.url).text


@pytest.mark.parametrize(
    ("passphrase", "allowed"), [("", False), ("no", False), (PASSPHRASE, True)]
)
def test_every_way_to_make_a_table_needs_the_passphrase(public, passphrase, allowed):
    form = {"name": "Ana", "mode": "spoken", "accept": "yes", "passphrase": passphrase}
    answers = (
        http.post(f"{public.url}/api/v1/tables", json={"game": "shade", "passphrase": passphrase}),
        http.post(f"{public.url}/games/shade", data=form),
        http.post(f"{public.url}/games/shade/practice", data=form),
    )
    assert [each.status_code for each in answers] == ([201, 303, 303] if allowed else [403] * 3)


def test_joining_needs_no_passphrase(public):
    assert public.week_old.ask("Dee").status_code == 201


def metrics(server):
    text = http.get(f"{server.url}/metrics").text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    return {(each.name, *each.labels.values()): each.value for each in samples}


def test_metrics_count_moves_sockets_and_refusals_and_name_no_table(public):
    table = public.week_old
    with following(table[0]):
        table[0].do("say", text="Counted")
        assert table[0].send("end-scene:999").status_code == 409
        seen = metrics(public)

    assert seen["gloaming_sockets",] == 1
    for name in ("revisions_total", "change_seconds_count", "tables_in_memory"):
        assert seen[f"gloaming_{name}",] >= 1
    assert seen["gloaming_refusals_total", "409"] == 1
    assert table.code not in str(seen)
    eventually(lambda: metrics(public)["gloaming_sockets",] == 0)


def test_the_log_tells_nothing_of_who_did_what_even_when_the_database_fails(tmp_path):
    with Server(tmp_path / "gloaming.sqlite3") as server:
        table = Table(server.url, "shade", ["Anastasia", "Benedikt", "Cyprian"])
        with following(table[1]):
            table[0].do("say", text="Zanzibar")
            table[1].do("strike", entry=table[0].entries()[-1]["id"])
            table[2].page("/move/a-secret-link")
        assert server.log == ""

        key = table[0].offer("say")["key"]
        execute(server.database, "ALTER TABLE entries RENAME TO mislaid")
        assert table[0].send(key, {"text": "Zanzibar"}).status_code == 503
        assert table[1].send("table.add-veil:any", {"text": "Drowning"}).status_code == 503

        assert "The database failed" in server.log
        secrets = [each for seat in table.seats for each in (seat.name, seat.token, seat.id)]
        for secret in (*secrets, table.code, "Zanzibar", "Drowning", "veil", "127.0.0.1"):
            assert secret not in server.log
