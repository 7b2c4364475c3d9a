"""What must be true of every state, and of all that a game writes down."""

from collections import Counter

from gloaming.i18n import encode_json
from gloaming.kit import Event
from gloaming.table.model import codec
from gloaming.table.model.table import Table
from gloaming.testing.faults import require
from gloaming.testing.players import MARK

LARGEST_STATE = 32_000
"""In bytes. A state is stored with every move, so it must not grow with the story."""


def cards_of(table: Table) -> Counter[object]:
    return Counter(table.game.cards(table.state))


def _is_marked(stored: bytes) -> bool:
    return MARK.lower().encode() in stored.lower()


def check_state(table: Table, cards: Counter[object]) -> None:
    assert table.state is not None
    now = cards_of(table)
    if now != cards:
        lost, made = [*(cards - now)], [*(now - cards)]
        require(False, f"Cards are not conserved: {lost} were lost and {made} were made.")
    saved = codec.save(table.game, table.state)
    stored = bytes(saved.state)
    require(len(stored) <= LARGEST_STATE, f"The state has grown to {len(stored):,} bytes.")
    require(not _is_marked(stored), "The state holds typed text or a seat's name.")
    restored = codec.restore(table.game, saved)
    require(restored == table.state, "The state changes when it is saved and restored.")


def check_event(table: Table, event: Event) -> None:
    stored, kind = encode_json(event), event.kind()
    require(not _is_marked(stored), f"The event {kind} holds typed text or a seat's name.")
    restored = codec.read_event(table.game, stored)
    require(restored == event, f"The event {kind} changes when it is saved and restored.")
