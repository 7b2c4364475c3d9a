"""Servers and databases die, and nobody loses a word."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx

from tests.support.api import Table, http
from tests.support.postgres import postgres
from tests.support.server import Server, eventually
from tests.support.sockets import following, frames_until


def lines(seat):
    return [entry["text"] for entry in seat.entries() if entry["text"] and entry["seat"] == seat.id]


class Writer:
    """Adds numbered lines. Like a page, it repeats a request until it has been answered."""

    def __init__(self, seat):
        self.seat, self._key = seat, seat.offer("say")["key"]
        self.acknowledged, self.unanswered = [], 0

    def write_until(self, enough):
        while not enough.is_set() and len(self.acknowledged) < 10_000:
            line = f"Line {len(self.acknowledged)}"
            eventually(lambda line=line: self._send(line), seconds=60)
            self.acknowledged.append(line)

    def _send(self, line):
        try:
            return self.seat.send(self._key, {"text": line}, line).raise_for_status()
        except httpx.TransportError:
            self.unanswered += 1


def test_killing_a_busy_server_loses_no_acknowledged_move_and_repeats_none(database):
    with Server(database) as server, ThreadPoolExecutor(9) as threads:
        writers = [Writer(seat) for _ in range(3) for seat in Table(server.url, "shade").seats]

        def let_each_write_some():
            goals = [(writer, len(writer.acknowledged) + 8) for writer in writers]
            eventually(lambda: all(len(writer.acknowledged) >= goal for writer, goal in goals))

        enough = Event()
        writing = [threads.submit(writer.write_until, enough) for writer in writers]
        try:
            for _ in range(2):
                let_each_write_some()
                server.restart()
            let_each_write_some()
        finally:
            enough.set()

        for writer, done in zip(writers, writing, strict=True):
            done.result()
            assert writer.unanswered
            assert lines(writer.seat) == writer.acknowledged


def test_players_spread_over_two_servers_finish_although_one_dies():
    database = postgres().new_database()
    with Server(database) as first, Server(database) as second:
        table = Table(first.url, "shade", 4)
        table[1].url = table[3].url = second.url

        with following(table[0]) as on_first, following(table[1]) as on_second:
            for speaker, listener in ((table[0], on_second), (table[1], on_first)):
                said = speaker.do("say", text=f"From {speaker.name}")
                assert f"From {speaker.name}" in str(frames_until(listener, said["revision"]))
            table.play(until=lambda seen: seen["revision"] > 25)

            first.kill()
            table[0].url = table[2].url = second.url
            end = table.play()
            frames_until(on_second, end["revision"])

        assert len(table[0].entries("game-ended")) == 1
        assert second.log == ""


def test_play_and_live_updates_resume_by_themselves_when_postgresql_comes_back():
    database = postgres().new_database()
    with Server(database) as first, Server(database) as second:
        table = Table(first.url, "shade")
        table[1].url = second.url
        ana, key = table[0], table[0].offer("say")["key"]
        ana.do("say", text="Before")

        with following(table[1]) as socket:
            postgres().crash()
            try:
                refused = ana.send(key, {"text": "During"}, "r1")
                health = http.get(f"{first.url}/healthz")
            finally:
                postgres().start()
            assert (refused.status_code, health.status_code) == (503, 503)
            assert refused.json()["error"]["code"] == "database-unavailable"

            again = ana.send(key, {"text": "During"}, "r1").raise_for_status().json()
            assert "During" in str(frames_until(socket, again["revision"]))

        assert lines(ana) == ["Before", "During"]
        assert http.get(f"{first.url}/healthz").status_code == 200
        assert "During" not in first.log
        assert "Traceback" not in first.log + second.log
