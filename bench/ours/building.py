"""Games under way, stored before the server starts, by the same service that it uses."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from bench import prose
from bench.plan import SEATS
from gloaming.server.tables import Tables
from gloaming.store.store import Store
from gloaming.table.actions import joining
from gloaming.table.engine import offers
from gloaming.table.engine.moves import Submission
from gloaming.table.model import autofill, events
from gloaming.table.model.draft import Draft
from gloaming.table.model.environment import Environment
from gloaming.table.model.tokens import digest, new_token
from gloaming.testing.rehearsal import NAMES

_SCENES = 3
"""Every game is left in this scene, so that tables differ only in the length of their stories."""
_AT_ONCE = 25


class Built(NamedTuple):
    code: str
    tokens: Sequence[str]
    lines: int


async def build(database: str, stories: Sequence[int]) -> list[Built]:
    places = asyncio.Semaphore(_AT_ONCE)

    async def in_turn(seed: int, lines: int) -> Built:
        async with places:
            return await _game(tables, lines, Random(f"story {seed}"))

    with closing(Store(database)) as store:
        tables = Tables(store, Environment(time.time, Random(0)))
        try:
            return await asyncio.gather(*(in_turn(*each) for each in enumerate(stories)))
        finally:
            await tables.close()


async def _game(tables: Tables, lines: int, random: Random) -> Built:
    tokens = [new_token() for _ in range(SEATS)]

    def sit(draft: Draft) -> None:
        for token, name in zip(tokens, NAMES, strict=False):
            # Or one table's HTML would serve another from the cache, as it seldom can in life.
            surname = "".join(random.choices(ascii_lowercase, k=4)).title()
            joining.ask_for_seat(draft, digest(token), f"{name} {surname}")

    code = (await tables.create("in-my-shadow", "written", {}, sit)).code
    for scene in range(_SCENES):
        while await _play(tables, code, random) != "begin-scene":
            pass
        share = len(range(scene, lines, _SCENES))
        await tables.amend(code, partial(_write, lines=share, random=random))
    return Built(code, tokens, lines)


async def _play(tables: Tables, code: str, random: Random) -> str:
    """Make a move that the table is waiting for, and give its action."""
    table = await tables.get(code)
    seat = offers.awaited(table)[0]
    key, _, offer = offers.required_offers(table, seat)[0]
    submission = Submission(key, autofill.fill(offer, random))
    await tables.move(code, table.player(seat).holder, seat, submission, new_token())
    return offer.action


def _write(draft: Draft, lines: int, random: Random) -> None:
    seats = draft.table.circle.seats
    for _ in range(lines):
        draft.record(events.LINES["narration"](None), random.choice(seats), prose.line(random))
