"""Listens for moves that other servers commit to the same PostgreSQL."""

import asyncio
import logging
from collections.abc import AsyncIterator

from sqlalchemy import Engine

from gloaming.store.writes import CHANNEL

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


async def revisions(engine: Engine) -> AsyncIterator[tuple[str, int] | None]:
    """Yield each table and revision committed, and `None` whenever some may have been missed."""
    import psycopg

    _, arguments = engine.dialect.create_connect_args(engine.url)
    arguments.pop("context", None)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **arguments) as db:
                await db.execute(f"LISTEN {CHANNEL}")
                yield None
                async for notification in db.notifies():
                    code, _, revision = notification.payload.partition(" ")
                    yield (code, int(revision)) if revision.isdecimal() else None
        except psycopg.Error as error:
            log.warning("Not listening to PostgreSQL (%s); trying again", type(error).__name__)
            await asyncio.sleep(_RETRY_SECONDS)
