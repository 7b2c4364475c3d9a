"""Plays the stand-ins of practice tables, slowly enough to follow."""

import asyncio
from contextlib import suppress
from functools import partial

from gloaming.server.tables import Tables
from gloaming.store.errors import Unusable
from gloaming.table.engine import moves, practice
from gloaming.table.model.refusal import Conflict, Illegal, Refusal
from gloaming.table.model.table import Table

_LINGER = 3
"""A scene stays open this many times longer, so that a person has time to step into it."""


class StandIns:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._playing: dict[str, asyncio.Task[None]] = {}
        tables.on_change.append(self.wake)

    def wake(self, table: Table) -> None:
        if table.snapshot.practice and table.code not in self._playing:
            self._playing[table.code] = asyncio.create_task(self._play(table.code))

    async def _play(self, code: str) -> None:
        try:
            with suppress(Refusal, Unusable):  # The next visit or move wakes them again.
                while await self._take_turn(code):
                    pass
        finally:
            del self._playing[code]

    async def _take_turn(self, code: str) -> bool:
        table, env = await self._tables.open(code), self._tables.env
        if table.status == "lobby":
            return False
        seats = [player.id for player in table.seated if player.stand_in]
        intention = practice.intend(table, seats, env.random)
        if intention is None:
            return False
        await asyncio.sleep(env.stand_in_seconds * (_LINGER if intention.closes else 1))
        make = partial(moves.make, seat=intention.seat, key=intention.key, values=intention.values)
        with suppress(Conflict, Illegal):  # The person moved first.
            await self._tables.change(code, make)
        return True

    async def close(self) -> None:
        playing = [*self._playing.values()]
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
