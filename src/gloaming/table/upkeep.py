"""Clearing away abandoned tables. Stories are kept unless the operator says otherwise."""

import asyncio
import logging

from gloaming import limits
from gloaming.store.errors import Unusable
from gloaming.store.expiry import expire
from gloaming.table.service import Tables
from gloaming.table.storage import DAY

log = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


async def keep_house(tables: Tables, keep_days: int | None) -> None:
    days = {"lobby": limits.LOBBY_DAYS, "practice": limits.PRACTICE_DAYS}
    if keep_days:
        days = {status: min(count, keep_days) for status, count in days.items()}
        days |= {"playing": keep_days, "finished": keep_days}
    while True:
        try:
            await asyncio.to_thread(expire, tables.store, int(tables.house.now() // DAY), days)
        except Unusable as error:
            log.warning("Old tables could not be cleared away: %s", error)
        await asyncio.sleep(_EVERY_SECONDS)
