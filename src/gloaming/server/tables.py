"""The tables of one server. Pages, the API and stand-ins all come through here."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from gloaming.kit import Seat
from gloaming.server import persistence
from gloaming.server.cache import Room, Rooms, log_fault
from gloaming.store.rows import Write
from gloaming.store.store import Store
from gloaming.store.writer import Writer
from gloaming.table.actions import lobby
from gloaming.table.engine import moves, preflight
from gloaming.table.model import validation
from gloaming.table.model.draft import Draft
from gloaming.table.model.environment import Environment
from gloaming.table.model.refusal import Conflict, NoSeat, Refusal, Unavailable
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest

T = TypeVar("T")


class Submission(NamedTuple):
    key: str
    values: Mapping[str, object]
    request_id: str


class Outcome(NamedTuple):
    table: Table
    link: tuple[str, str] | None = None


def seat_held(table: Table, holder: str, wanted: Seat | None = None) -> Seat | None:
    """Give the seat that a token acts as: `None` if it only watches, a refusal if not even that."""
    seats = table.seats_of(holder)
    if wanted is None and seats:
        return seats[0]
    if wanted in seats or (wanted is None and table.shows_to(holder)):
        return wanted
    if table.keeps_waiting(holder):
        raise NoSeat("not-admitted", "The table has not let you in yet.")
    raise NoSeat("no-seat", "You have no such seat at this table.")


class Tables:
    def __init__(self, store: Store, env: Environment) -> None:
        self.store, self.env = store, env
        self.rooms = Rooms(store, env)
        self.on_change: list[Callable[[Table], None]] = []
        """Told of each revision that this server commits. They must not block."""
        self._writer = Writer(store)

    async def close(self) -> None:
        await self._writer.close()

    # Reading

    async def room(self, code: str) -> Room:
        """Give a table's room as of now, whichever server moved last."""
        room = await self.rooms.enter(code)
        await self.rooms.refresh(room)
        return room

    async def open(self, code: str) -> Table:
        return (await self.room(code)).table

    async def entries(self, table: Table, **which: Any) -> list[Entry]:
        """Read the journal as `Store.entries` does, but never past this revision of the table."""

        def read() -> list[Entry]:
            rows = self.store.entries(table.code, **which)
            return [
                persistence.entry(table.game, r) for r in rows if r.id <= table.snapshot.entries
            ]

        return await asyncio.to_thread(read)

    async def entry(self, table: Table, number: int | None) -> Entry | None:
        if number is None or number > table.snapshot.entries:
            return None
        row = await asyncio.to_thread(self.store.entry, table.code, number)
        return row and persistence.entry(table.game, row)

    async def held_by(self, holder: str, count: int) -> list[Table]:
        found = []
        for code in await asyncio.to_thread(self.store.codes_held_by, holder, count):
            try:
                found.append(await self.open(code))
            except Refusal:
                continue
        return [table for table in found if table.shows_to(holder)]

    # Changing

    async def create(
        self,
        game: str,
        mode: str,
        options: Mapping[str, object],
        prepare: Callable[[Draft], object] = lambda draft: None,
    ) -> Table:
        while True:  # Until the code is one that nobody has.
            draft = Draft(lobby.create_table(self.env, game, mode, options))
            _work(draft, prepare)
            if await self._writer.commit(persistence.first_write(draft.table, draft.entries)):
                return replace(draft.table, revision=0)

    async def move(
        self, code: str, holder: str, seat: Seat | None, submission: Submission
    ) -> Outcome:
        key, values, request_id = submission
        room = await self.rooms.enter(code)
        receipt, anonymous = digest(f"{holder} {request_id}"), moves.is_anonymous(key)

        def make(draft: Draft) -> Draft:
            acting = seat_held(draft.table, holder, seat)
            if not (anonymous and receipt in (room.unsigned or ())):
                draft.receipt = None if anonymous else receipt
                moves.make(draft, acting, key, values)
            return draft

        async with room.lock:
            try:
                draft = await self._commit(room, make, validation.whole_number(values.get("entry")))
            except Refusal:
                if not await self._was_made(room.table, holder, receipt):
                    raise
                return Outcome(room.table)
            if anonymous:
                room.unsigned = room.unsigned or deque(maxlen=64)
                room.unsigned.append(receipt)
            return Outcome(room.table, draft.link)

    async def _was_made(self, table: Table, holder: str, receipt: str) -> bool:
        """Tell a repeat from a bad move. An old request shows nothing to someone since shut out."""
        if not table.shows_to(holder):
            return False
        return await asyncio.to_thread(self.store.has_receipt, table.code, receipt)

    async def change(self, code: str, edit: Callable[[Draft], T]) -> T:
        """Make a change that is not an offer, such as taking a seat. `edit` may be run again."""
        room = await self.rooms.enter(code)
        async with room.lock:
            return await self._commit(room, edit)

    async def _commit(self, room: Room, edit: Callable[[Draft], T], named: int | None = None) -> T:
        while True:
            draft = Draft(room.table, await self.entry(room.table, named))
            try:
                result, write = _work(draft, edit)
            except Refusal:
                if await self._was_behind(room, draft):
                    continue
                raise
            if write and await self._writer.commit(write):
                await self._publish(room, draft)
                return result
            if await self._was_behind(room, draft):
                continue
            if write:
                raise Conflict("repeated", "That request has been carried out already.")
            return result

    async def _was_behind(self, room: Room, draft: Draft) -> bool:
        await self.rooms.refresh(room)
        return room.table.revision != draft.before.revision

    async def _publish(self, room: Room, draft: Draft) -> None:
        if draft.deletes:
            self.rooms.close(room)
            return
        if draft.rewrites:
            await self.rooms.reload(room)
        elif draft.table.revision >= room.table.revision:
            room.show(draft.table)
        for listener in self.on_change:
            listener(room.table)


def _work(draft: Draft, edit: Callable[[Draft], T]) -> tuple[T, Write | None]:
    """Make a change in a draft. A game that raises loses this move, and nothing else."""
    try:
        result = edit(draft)
        moves.settle(draft)
        if not draft.changed:
            return result, None
        preflight.prove_change(draft)
        return result, persistence.write(draft)
    except Refusal:
        raise
    except Exception as error:
        log_fault(draft.table.snapshot.game, error)
        message = "The game’s rules failed on that move, so nothing has changed."
        raise Unavailable("game-fault", message) from None
