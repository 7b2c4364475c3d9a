"""Screens that change with nobody moving."""

import asyncio
import json
import time

import pytest

from gloaming.server.cache import CachedTable
from gloaming.server.turns import LoopShares
from gloaming.table.actions import pause
from gloaming.web.live.broadcast import Broadcaster, Subscriber
from gloaming.web.live.frames import Shown
from gloaming.web.screens.viewer import access_of
from tests.support.screens import renderer, viewer
from tests.table.helpers import shade_scene

pytestmark = pytest.mark.anyio


class Socket(asyncio.Queue):
    congested, send = False, asyncio.Queue.put_nowait


def follow(broadcaster, cached, seat):
    table, socket = cached.table, Socket()
    holder, looking = table.player(seat).holder, viewer(table, seat, "")
    subscriber = Subscriber(socket, Shown(renderer()), looking, holder, access_of(table, holder))
    broadcaster.subscribe(cached, subscriber, None)
    return socket


async def offers_resume(socket):
    frame = json.loads(await asyncio.wait_for(socket.get(), 20))
    return any("table.resume" in html for *_, html in frame["put"])


async def test_a_page_that_opens_as_a_wait_ends_does_not_keep_resume_from_the_others():
    game, broadcaster = shade_scene(), Broadcaster(LoopShares())
    game.play("s1", "pause")
    game.time += pause.seconds_to_wait(game.table) - 0.01
    cached = CachedTable(game.table)
    first = follow(broadcaster, cached, "s1")
    time.sleep(0.02)  # noqa: ASYNC251  The loop is busy while the timer falls due.
    game.time += 0.02
    second = follow(broadcaster, cached, "s2")

    assert [await offers_resume(each) for each in (first, first, second)] == [False, True, True]


async def test_a_pause_at_an_open_table_is_followed_by_resume():
    game, broadcaster = shade_scene(), Broadcaster(LoopShares())
    cached = CachedTable(game.table)
    page = follow(broadcaster, cached, "s1")
    game.play("s2", "pause")
    game.time += pause.seconds_to_wait(game.table) - 0.05
    cached.table = game.table
    cached.on_change()
    # The table's clock stands still, so the timer rings too early and has to be set again.
    assert [await offers_resume(page) for _ in range(3)] == [False] * 3

    game.time += 0.05
    while not await offers_resume(page):
        pass


async def test_a_wait_that_ends_while_a_page_is_drawn_still_brings_it_resume(monkeypatch):
    game, draw = shade_scene(), Shown.next_frame
    game.play("s1", "pause")
    game.time += pause.seconds_to_wait(game.table) - 0.01

    def draw_slowly(shown, looking):
        frame = draw(shown, looking)
        game.time += 0.02
        return frame

    monkeypatch.setattr(Shown, "next_frame", draw_slowly)
    page = follow(Broadcaster(LoopShares()), CachedTable(game.table), "s1")
    assert [await offers_resume(page) for _ in range(2)] == [False, True]
