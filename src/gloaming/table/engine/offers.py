"""What each seat may do now, the key that takes up each offer, and whom the table waits for."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple

from gloaming.kit import Offer, Seat
from gloaming.table.actions import x_card
from gloaming.table.actions.base import Action, Traits, UnsignedAction
from gloaming.table.actions.registry import ACTIONS
from gloaming.table.model.table import Table

TABLE_PREFIX, ANY_TIME = "table.", "any"
PAUSE_KEY = f"{TABLE_PREFIX}pause:{ANY_TIME}"
PAUSING_KEYS = (PAUSE_KEY, *(f"{TABLE_PREFIX}{name}:{ANY_TIME}" for name in x_card.ACTIONS))
WRITE_KEY = f"{TABLE_PREFIX}write-line:{ANY_TIME}"
LIMIT_KEYS = tuple(f"{TABLE_PREFIX}{name}:{ANY_TIME}" for name in ("add-line", "add-veil"))

_NO_TRAITS = Traits()
_REQUIRED_ACTIONS = tuple(name for name, action in ACTIONS.items() if action.may_be_required)


class KeyedOffer(NamedTuple):
    """An offer and its key: `action:occasion:about`, with `table.` before the table's own."""

    key: str
    scope: Literal["game", "table"]
    offer: Offer

    @property
    def traits(self) -> Traits:
        return ACTIONS[self.offer.action] if self.scope == "table" else _NO_TRAITS


def _keyed(table: Table, scope: Literal["game", "table"], offer: Offer) -> KeyedOffer:
    prefix = TABLE_PREFIX if scope == "table" else ""
    key = f"{prefix}{offer.action}:{ANY_TIME if offer.lasting else table.rules.occasion}"
    return KeyedOffer(f"{key}:{offer.about}" if offer.about else key, scope, offer)


def action_name(key: str) -> str:
    return key.partition(":")[0].removeprefix(TABLE_PREFIX)


def table_action(key: str) -> Action | UnsignedAction | None:
    """Give the action that a key names, if it is one of the table's own."""
    return ACTIONS.get(action_name(key)) if key.startswith(TABLE_PREFIX) else None


def game_offers(table: Table, seat: Seat | None) -> list[KeyedOffer]:
    if seat is None or seat not in table.circle.seats:
        return []
    return [_keyed(table, "game", offer) for offer in table.game_offers(seat)]


def table_offers(
    table: Table, seat: Seat | None, names: Iterable[str] = ACTIONS
) -> Iterator[KeyedOffer]:
    """Give the table's own offers. Someone who has left is offered what a spectator is."""
    seat = seat if seat in table.circle.seats else None
    for name in names:
        action = ACTIONS[name]
        if isinstance(action, UnsignedAction):
            found = action.offers(table) if seat or action.for_spectators else ()
            found = chain(found, action.own_offers(table, seat)) if seat else found
        else:
            found = action.offers(table, seat) if seat else ()
        for offer in found:
            yield _keyed(table, "table", offer)


def all_offers(table: Table, seat: Seat | None) -> list[KeyedOffer]:
    return [*game_offers(table, seat), *table_offers(table, seat)]


def required_offers(table: Table, seat: Seat) -> list[KeyedOffer]:
    found = (*table_offers(table, seat, _REQUIRED_ACTIONS), *game_offers(table, seat))
    return [each for each in found if each.offer.required]


def awaited(table: Table) -> tuple[Seat, ...]:
    """List the seats that have a required offer, and a learner who has a step to take."""
    snapshot = table.snapshot
    asking = snapshot.motions or snapshot.roll_call or snapshot.practice
    if table.in_play and table.present and not asking:
        return table.awaited_by_game  # The usual case, in which the table itself requires nothing.
    by_game = table.awaited_by_game
    return tuple(s for s in table.circle.seats if s in by_game or required_offers(table, s))


def awaited_in_play(table: Table) -> tuple[Seat, ...]:
    """List the seats whose turn it is. In the lobby anyone may start, which is nobody's turn."""
    return () if table.snapshot.status == "lobby" else awaited(table)
