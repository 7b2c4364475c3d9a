"""Tables and drafts, to and from the store's rows."""

from functools import lru_cache
from typing import Any

import msgspec

from gloaming.kit import Deck, Game
from gloaming.store.rows import EntryRow, TableRow, Write
from gloaming.store.store import Store
from gloaming.table import codec, outlook
from gloaming.table.catalogue import installed_games
from gloaming.table.draft import Draft
from gloaming.table.events import Line
from gloaming.table.house import House
from gloaming.table.refusal import Unavailable
from gloaming.table.snapshot import Entry, Saved, Snapshot, Step
from gloaming.table.table import RECENT, Table

DAY = 24 * 3600

_encode = msgspec.json.Encoder().encode


def load(store: Store, house: House, code: str) -> Table | None:
    stored = store.load(code, RECENT)
    if stored is None:
        return None
    row = stored.table
    game = installed_games().get(row.game)
    if game is None:
        raise Unavailable("game-missing", f"This table’s game, {row.game}, is not installed here.")
    snapshot = msgspec.json.decode(row.snapshot, type=Snapshot)
    step = store.step(code, snapshot.undo[-1]) if snapshot.undo else None
    return Table(
        house,
        game,
        code,
        row.revision,
        snapshot,
        _deck(stored.deck),
        codec.restore(game, msgspec.json.decode(row.state, type=Saved)) if row.state else None,
        stored.texts,
        tuple(entry(game, each) for each in stored.recent),
        msgspec.json.decode(step, type=Step) if step else None,
    )


@lru_cache(maxsize=8)
def _deck(data: bytes) -> Deck:
    """Most tables have the same cards, and may as well share them."""
    return msgspec.json.decode(data, type=Deck)


def entry(game: Game[Any], row: EntryRow) -> Entry:
    event = codec.read_event(game, row.event)
    return Entry(row.id, event, row.seat, row.text, row.struck, row.undone)


def first_write(table: Table, entries: list[Entry]) -> Write:
    return Write(
        _table_row(table)._replace(revision=0),
        deck=_encode(table.deck),
        entries=[_entry_row(each) for each in entries],
        holders=sorted(_holders(table)),
    )


def write(draft: Draft) -> Write:
    before, table = draft.before, draft.table
    return Write(
        _table_row(table)._replace(revision=before.revision + 1),
        receipt=draft.receipt,
        step=_encode(draft.step) if draft.step else None,
        deck=None if table.deck is before.deck else _encode(table.deck),
        entries=[_entry_row(each) for each in draft.entries],
        holders=sorted(_holders(table) - _holders(before)),
        retexted=draft.retexted,
        set_aside=[*draft.set_aside],
        notices=_notices(before, table),
        replaced=_replaced(before, table),
        sequel=first_write(draft.sequel, []) if draft.sequel else None,
        erases=draft.erases,
        deletes=draft.deletes,
    )


def _table_row(table: Table) -> TableRow:
    snapshot = table.snapshot
    return TableRow(
        table.code,
        snapshot.game,
        "practice" if snapshot.practice else snapshot.status,
        table.revision,
        int(table.house.now() // DAY),
        _encode(snapshot),
        None if table.state is None else _encode(codec.save(table.game, table.state)),
    )


def _entry_row(entry: Entry) -> EntryRow:
    event = entry.event
    pinned = entry.text is not None and not isinstance(event, Line)
    return EntryRow(
        entry.id, event.kind(), entry.seat, _encode(event), entry.text, pinned, False, False
    )


def _holders(table: Table) -> set[str]:
    return {player.holder for player in table.snapshot.players if player.holder}


def _replaced(before: Table, table: Table) -> list[tuple[str, str | None]]:
    """A wait that one receiver asked for must not hold up the next."""
    pushes = {player.id: player.push for player in table.seated}
    gone: list[tuple[str, str | None]] = [
        ("push", p.id) for p in before.seated if p.push and p.push != pushes.get(p.id)
    ]
    if before.snapshot.webhook not in (None, table.snapshot.webhook):
        gone.append(("webhook", None))
    return gone


def _notices(before: Table, table: Table) -> list[tuple[str, str]]:
    """Give one notice on each channel for each seat that has become awaited."""
    listening = [player.id for player in table.seated if player.push]
    if not (listening or table.snapshot.webhook):
        return []
    already = outlook.called_on(before)
    seats = [seat for seat in outlook.called_on(table) if seat not in already]
    notices = [("push", seat) for seat in seats if seat in listening]
    if seats and table.snapshot.webhook:
        notices.append(("webhook", " ".join(seats)))
    return notices
