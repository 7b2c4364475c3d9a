"""Tables and changes, to and from the store's rows."""

import sys
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from gloaming.cards.picture_ids import pictures_of
from gloaming.i18n import _, encode_json
from gloaming.installed import installed_games
from gloaming.kit import Deck, Game, Prose, Value
from gloaming.store.rows import EntryRow, TableRow, Unread, Write
from gloaming.store.store import Store
from gloaming.table.actions import postal_pace, reading
from gloaming.table.engine.calls import new_calls, reminders
from gloaming.table.model import codec
from gloaming.table.model.change import Change
from gloaming.table.model.days import day_at
from gloaming.table.model.environment import Environment
from gloaming.table.model.events import Line
from gloaming.table.model.refusal import Unavailable
from gloaming.table.model.snapshot import Entry, Knock, Player, Saved, Snapshot, Step
from gloaming.table.model.table import FACT_KINDS, FACTS, RECENT, REMARKS, Table


def load(store: Store, env: Environment, code: str) -> Table | None:
    stored = store.load(code, RECENT, without="talk")
    if stored is None:
        return None
    row = stored.table
    game = installed_games().get(row.game)
    if game is None:
        message = _("This table’s game, {game}, is not installed here.", game=row.game)
        raise Unavailable("game-missing", message)
    snapshot = msgspec.json.decode(row.snapshot, type=Snapshot)
    step = store.step(code, snapshot.undo[-1]) if snapshot.undo else None
    facts = store.entries(code, before=snapshot.entries + 1, count=FACTS, kinds=FACT_KINDS)
    talk = store.entries(code, before=snapshot.entries + 1, count=REMARKS, kinds=("talk",))
    return Table(
        env,
        game,
        code,
        row.revision,
        snapshot,
        _deck(game, stored.deck),
        codec.restore(game, msgspec.json.decode(row.state, type=Saved)) if row.state else None,
        stored.texts,
        tuple(entry(game, each) for each in stored.recent),
        msgspec.json.decode(step, type=Step) if step else None,
        facts=tuple(entry(game, each) for each in facts),
        talk=tuple(entry(game, each) for each in talk),
    )


@lru_cache(maxsize=8)
def _deck(game: Game[Any], data: bytes) -> Deck:
    """Decode a deck. Most tables have the same one, and share a single copy."""
    deck = msgspec.json.decode(data, type=Deck)
    return game.deck_format.upgrade(deck) if game.deck_format else deck


def entry(game: Game[Any], row: EntryRow) -> Entry:
    event = codec.read_event(game, row.event)
    seat = row.seat and sys.intern(row.seat)
    return Entry(row.id, event, seat, row.text, row.struck, row.undone)


def unread(table: Table, holder: str) -> Unread | None:
    """Say which entries are unread lines for a token. What one of its seats has read is read."""
    seats = table.seats_of(holder)
    if not (seats and reading.keeps_unread(table)):
        return None
    seen = max(table.player(seat).seen for seat in seats)
    known = codec.kinds(table.game)
    kinds = tuple(kind for kind, event in known.items() if issubclass(event, Line | Prose))
    return Unread(table.code, seen, kinds, seats) if seen < table.snapshot.entries else None


def first_write(
    table: Table, entries: list[Entry], pictures: Mapping[str, bytes] | None = None
) -> Write:
    return Write(
        _table_row(table, 0),
        deck=encode_json(table.deck),
        pictures=pictures or {},
        entries=[_entry_row(each) for each in entries],
        holders=sorted(_holders(table)),
    )


def write(change: Change, receipt: str | None) -> Write:
    before, table = change.before, change.table
    reminds = postal_pace.has_reminded(table) and not postal_pace.has_reminded(before)
    dropped = _dropped_pictures(change)
    return Write(
        _table_row(table, before.revision + 1),
        receipt=receipt,
        step=encode_json(change.step) if change.step else None,
        deck=None if table.deck is before.deck else encode_json(table.deck),
        pictures=change.pictures,
        dropped_pictures=dropped,
        entries=[_entry_row(each) for each in change.entries],
        holders=sorted(_holders(table) - _holders(before)),
        retexted=change.new_texts,
        revoiced={n: (new.kind(), encode_json(new)) for n, new in change.new_events.items()},
        set_aside=[*change.set_aside],
        put_back=change.put_back,
        notices=_notices(change, reminds),
        reminds=reminds,
        replaced=_replaced(before, table),
        sequel=first_write(change.sequel, []) if change.sequel else None,
        erases=change.erases or bool(dropped),
        deletes=change.deletes,
    )


def _dropped_pictures(change: Change) -> list[str]:
    """List those that no card has any longer, and those that have been brought afresh."""
    before, deck = change.before.deck, change.table.deck
    if deck is before and not change.pictures:
        return []
    return sorted(pictures_of(before.cards) - pictures_of(deck.cards).difference(change.pictures))


def _table_row(table: Table, revision: int) -> TableRow:
    snapshot = table.snapshot
    return TableRow(
        table.code,
        snapshot.game,
        "practice" if snapshot.practice else snapshot.status,
        revision,
        day_at(table.env.now()),
        encode_json(snapshot),
        # By identity, as after a line: equal states need not be stored alike.
        table.memo.get("stored state", id(table.state), _stored_state, table)[1],
        postal_pace.due_at(table),
    )


def _stored_state(table: Table) -> tuple[Value | None, bytes | None]:
    """Give the state too, so that no other can take its id while this is kept."""
    state = table.state
    return state, None if state is None else encode_json(codec.save(table.game, state))


def _entry_row(entry: Entry) -> EntryRow:
    event = entry.event
    pinned = entry.text is not None and not isinstance(event, Line)
    return EntryRow(
        entry.id, event.kind(), entry.seat, encode_json(event), entry.text, pinned, False, False
    )


def _holders(table: Table) -> set[str]:
    """Give the hashes that this table is to be found by: of tokens, and of seat keys."""
    knocks = (motion.knock for motion in table.snapshot.motions if motion.knock)
    found: list[Player | Knock] = [*table.snapshot.players, *knocks]
    return {hashed for each in found for hashed in (each.holder, each.key) if hashed}


def _replaced(before: Table, table: Table) -> list[tuple[str, str | None]]:
    """List the receivers that are gone, so that their queues and waits go too."""
    pushes = {player.id: player.push for player in table.seated}
    gone: list[tuple[str, str | None]] = [
        ("push", p.id) for p in before.seated if p.push and p.push != pushes.get(p.id)
    ]
    if before.snapshot.webhook not in (None, table.snapshot.webhook):
        gone.append(("webhook", None))
    return gone


def _notices(change: Change, reminds: bool) -> list[tuple[str, str]]:
    """Give one notice on each channel for each seat that has something new to be told."""
    table = change.table
    listening = [player.id for player in table.seated if player.push]
    if not (listening or table.snapshot.webhook):
        return []
    called = {call.seat for call in (reminders(table) if reminds else new_calls(change))}
    seats = [seat for seat in table.circle.seats if seat in called]
    notices = [("push", seat) for seat in seats if seat in listening]
    if seats and table.snapshot.webhook:
        notices.append(("webhook", " ".join(seats)))
    return notices
