"""Reads and changes the tables of one server. Pages, the API and stand-ins all come here."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from gloaming.i18n import ENGLISH, Language
from gloaming.installed import find_game
from gloaming.kit import Deck, Seat
from gloaming.server import journal, persistence
from gloaming.server.cache import CachedTable, TableCache
from gloaming.server.faults import refusing_faults
from gloaming.store.rows import Write
from gloaming.store.store import Store
from gloaming.store.writer import Writer
from gloaming.table.engine.advance import advance, amend
from gloaming.table.engine.create import create_table
from gloaming.table.engine.moves import Submission, legal_move
from gloaming.table.engine.shared_device import acting_seat
from gloaming.table.model.change import Change
from gloaming.table.model.draft import Draft
from gloaming.table.model.environment import Environment
from gloaming.table.model.mentions import Search
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest

T = TypeVar("T")


class Tables:
    def __init__(self, store: Store, env: Environment) -> None:
        self.store, self.env = store, env
        self.cache = TableCache(store, env)
        self.on_change: list[Callable[[Table], None]] = []
        """Told of each revision that this server commits. They must not block."""
        self._writer = Writer(store)

    async def close(self) -> None:
        await self._writer.close()

    # Changing

    async def move(
        self,
        code: str,
        holder: str,
        seat: Seat | None,
        submission: Submission,
        request_id: str,
        give_way: journal.GiveWay = journal.briefly,
    ) -> Change:
        """Make a move, once however often its request is sent. A repeat gives no change.

        A strike reads and rewords the story in parts. Between them it holds no lock, and gives way.
        """
        cached, receipt = await self.cache.get(code), digest(f"{holder} {request_id}")
        make = partial(self._move, cached, holder, seat, submission, receipt)
        if not submission.may_seek:
            return await make(None)
        await self.cache.refresh(cached)  # The name may have been written on another server.
        if (name := submission.sought(cached.table)) is None:
            return await make(None)
        search = Search(name)
        if not cached.has_unsigned(receipt):
            legal_move(cached.table, cached.table.acting_seat(holder, seat), submission)
            await journal.search(self.store, cached.table, search, give_way)
        while (change := await make(search)).unfinished:
            search.note_done(change)
            await give_way()
        return change

    async def _move(
        self,
        cached: CachedTable,
        holder: str,
        seat: Seat | None,
        submission: Submission,
        receipt: str,
        search: Search | None,
    ) -> Change:
        async with cached.lock:
            while True:  # Again whenever another server turns out to have moved first.
                table = cached.table
                change = Change(table, table, unsigned=submission.unsigned)
                try:
                    acting = acting_seat(table, holder, seat, submission.key)
                    entry = await self.entry(table, submission.entry_id)
                    if not (submission.unsigned and cached.has_unsigned(receipt)):
                        if search:
                            await journal.read_part(self.store, table, search)
                        with refusing_faults(table):
                            change = advance(table, acting, submission, entry, search)
                except Refusal:
                    if await self._was_stale(cached, table):
                        continue
                    if not await self._is_repeat(table, holder, receipt):
                        raise
                if made := await self._commit_and_publish(cached, change, receipt):
                    return made

    async def amend(self, code: str, edit: Callable[[Draft], T]) -> T:
        """Make a change that is not a move, such as taking a seat. `edit` may be run again."""
        cached = await self.cache.get(code)
        async with cached.lock:
            while True:
                table = cached.table
                try:
                    with refusing_faults(table):
                        change, result = amend(table, edit)
                except Refusal:
                    if await self._was_stale(cached, table):
                        continue
                    raise
                if await self._commit_and_publish(cached, change):
                    return result

    async def create(
        self,
        game: str,
        mode: str,
        options: Mapping[str, object],
        prepare: Callable[[Draft], object] = lambda draft: None,
        language: Language = ENGLISH,
        deck: Deck | None = None,
    ) -> Table:
        while True:  # Until the code is one that no table has.
            table = create_table(self.env, game, find_game(game), mode, options, language, deck)
            with refusing_faults(table):
                change, _ = amend(table, prepare)
                write = persistence.first_write(change.table, change.entries, change.pictures)
            if await self._writer.commit(write):
                return change.table.but(revision=0)

    async def _commit_and_publish(
        self, cached: CachedTable, change: Change, receipt: str | None = None
    ) -> Change | None:
        """Give the change that was made, or `None` if it must be made again from a fresh table."""
        if write := await self._commit(change, None if change.unsigned else receipt):
            await self._publish(cached, change)
            await self._writer.finish_erasing(write)
        elif await self._was_stale(cached, change.before):
            return None
        else:  # It does nothing, or its receipt is in the store already.
            change = Change(change.before, change.before, unsigned=change.unsigned)
        if receipt and change.unsigned and not change.unfinished:
            cached.note_unsigned(receipt)
        return change

    async def _commit(self, change: Change, receipt: str | None) -> Write | None:
        """Store a change. Give `None` if it is empty, or its revision or receipt is taken."""
        if not change.changed:
            return None
        with refusing_faults(change.before):  # A game's state may not be encodable.
            write = persistence.write(change, receipt)
        return write if await self._writer.commit(write) else None

    async def _publish(self, cached: CachedTable, change: Change) -> None:
        if change.deletes:
            self.cache.mark_deleted(cached)
            return
        if change.rewrites:
            await self.cache.reload(cached)
            change.table = cached.table  # Only the store knows the entries and step now on top.
        elif change.table.revision >= cached.table.revision:
            self.cache.update(cached, change.table)
        for listener in self.on_change:
            listener(cached.table)

    async def _was_stale(self, cached: CachedTable, used: Table) -> bool:
        await self.cache.refresh(cached)
        return cached.table.revision != used.revision

    async def _is_repeat(self, table: Table, holder: str, receipt: str) -> bool:
        """Tell whether a request's receipt is in the store, for a token that is still good."""
        if not table.shows_to(holder):
            return False
        return await asyncio.to_thread(self.store.has_receipt, table.code, receipt)

    # Reading

    async def get(self, code: str) -> Table:
        return (await self.cache.get_fresh(code)).table

    async def entry(self, table: Table, number: int | None) -> Entry | None:
        if number is None or number > table.snapshot.entries:
            return None
        row = await asyncio.to_thread(self.store.entry, table.code, number)
        return row and persistence.entry(table.game, row)

    async def count_unread(self, tables: Iterable[Table], holder: str) -> dict[str, int]:
        """Count, by each table's code, the lines by post that a token has yet to read."""
        wanted = [each for table in tables if (each := persistence.unread(table, holder))]
        return await asyncio.to_thread(self.store.count_unread, wanted) if wanted else {}

    async def held_by(self, holder: str, count: int) -> list[Table]:
        """List the tables that a token has sat at and may still see."""
        return [table for table in await self.known_to(holder, count) if table.shows_to(holder)]

    async def known_to(self, holder: str, count: int) -> list[Table]:
        """List the tables where a token or a seat key has had a seat, or asked for one."""
        found = []
        for code in await asyncio.to_thread(self.store.codes_held_by, holder, count):
            try:
                found.append(await self.get(code))
            except Refusal:
                continue
        return found
