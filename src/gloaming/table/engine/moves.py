"""The one path of a move: find its offer, check it, carry it out, and let the table settle."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions import (
    absence,
    devices,
    ending,
    joining,
    lobby,
    rematch,
    roll_call,
    run_game,
    safety,
    seats,
    undo,
    votes,
    writing,
)
from gloaming.table.actions.base import Action, Anonymous
from gloaming.table.model import validation
from gloaming.table.model.draft import Draft
from gloaming.table.model.refusal import Conflict, Illegal, Refusal
from gloaming.table.model.table import Hold, Table

ACTIONS: Mapping[str, Action | Anonymous] = {
    **lobby.ACTIONS,
    **votes.ACTIONS,
    **roll_call.ACTIONS,
    **writing.ACTIONS,
    **undo.ACTIONS,
    **safety.ACTIONS,
    **absence.ACTIONS,
    **seats.ACTIONS,
    **joining.ACTIONS,
    **devices.ACTIONS,
    **ending.ACTIONS,
    **rematch.ACTIONS,
}
_MAY_BE_REQUIRED = ("start", "vote", "ready", "too-few", "back")
_TABLE, _ANY_TIME = "table.", "any"
PAUSE = f"{_TABLE}pause:{_ANY_TIME}"
_HOLDS: Mapping[Hold, str] = {
    "paused": "The table is paused",
    "too-few": "Too few players are left",
    "check-in": "The table is checking in",
}


class KeyedOffer(NamedTuple):
    """An offer, under the key that takes it up."""

    key: str
    scope: Literal["game", "table"]
    offer: Offer


def _open(table: Table, scope: Literal["game", "table"], offer: Offer) -> KeyedOffer:
    prefix = _TABLE if scope == "table" else ""
    key = f"{prefix}{offer.action}:{_ANY_TIME if offer.lasting else table.rules.occasion}"
    return KeyedOffer(f"{key}:{offer.about}" if offer.about else key, scope, offer)


def _seated(table: Table, seat: Seat | None) -> Seat | None:
    """Someone who has left is no more than a spectator."""
    return seat if seat in table.circle.seats else None


def game_offers(table: Table, seat: Seat | None) -> list[KeyedOffer]:
    seat = _seated(table, seat)
    return [_open(table, "game", offer) for offer in table.game_offers(seat)] if seat else []


def table_offers(
    table: Table, seat: Seat | None, names: Iterable[str] = ACTIONS
) -> Iterator[KeyedOffer]:
    """Give the table's own offers. A spectator, who has no seat, can only pause."""
    seat = _seated(table, seat)
    for name in names:
        action = ACTIONS[name]
        if isinstance(action, Anonymous):
            found = action.offers(table) if seat or name == "pause" else ()
        else:
            found = action.offers(table, seat) if seat else ()
        for offer in found:
            yield _open(table, "table", offer)


def offers(table: Table, seat: Seat | None) -> list[KeyedOffer]:
    return [*game_offers(table, seat), *table_offers(table, seat)]


def required_offers(table: Table, seat: Seat) -> list[KeyedOffer]:
    found = (*table_offers(table, seat, _MAY_BE_REQUIRED), *game_offers(table, seat))
    return [each for each in found if each.offer.required]


def awaited(table: Table) -> tuple[Seat, ...]:
    """Name everyone with a required offer."""
    snapshot = table.snapshot
    if table.in_play and table.present and not (snapshot.motions or snapshot.roll_call):
        return table.awaited_by_game
    return tuple(seat for seat in table.circle.seats if required_offers(table, seat))


def _action(key: str) -> Action | Anonymous | None:
    name = key.partition(":")[0]
    return ACTIONS.get(name.removeprefix(_TABLE)) if name.startswith(_TABLE) else None


def is_anonymous(key: str) -> bool:
    return isinstance(_action(key), Anonymous)


def find(table: Table, seat: Seat | None, key: str) -> KeyedOffer:
    name = key.partition(":")[0].removeprefix(_TABLE)
    among = table_offers(table, seat, [name]) if _action(key) else game_offers(table, seat)
    for each in among:
        if each.key == key:
            return each
    raise _why_not(table, seat, key)


def _why_not(table: Table, seat: Seat | None, key: str) -> Refusal:
    """Name the cause, from public facts alone: an error must not tell who holds what."""
    name, _, rest = key.partition(":")
    occasion = rest.partition(":")[0]
    if not occasion or (name.startswith(_TABLE) and not _action(key)):
        return Illegal(
            "unknown-move", "That is not the key of a move. Use one of the offers’ keys."
        )
    if not _seated(table, seat):
        return Illegal("only-watching", "You are watching this table, so you can only pause it.")
    if table.hold == "paused" and name == f"{_TABLE}resume":
        if table.env.now() < safety.resumable_at(table):
            return Conflict("too-soon", "The pause has only just begun. Give it a moment.")
        return Conflict("moment-passed", "That was an earlier pause. The table has paused again.")
    if table.hold:
        return _held(table.hold)
    if table.status == "lobby" and name == f"{_TABLE}start":
        return Conflict("cannot-start", lobby.obstacle(table) or "")
    if table.status == "finished":
        return Conflict("game-over", "The game is over.")
    if occasion not in (_ANY_TIME, table.rules.occasion):
        return Conflict("moment-passed", "That moment has passed: the game has moved on.")
    return Conflict("not-offered", "That move is not open to you now. It may just have been made.")


def _held(hold: Hold) -> Refusal:
    return Conflict(hold, f"{_HOLDS[hold]}, so that move has to wait.")


def _checked(table: Table, found: KeyedOffer, values: Mapping[str, object]) -> Move:
    try:
        return validation.check(found.offer, values)
    except Illegal as refusal:
        # A hold takes the story's voices away, perhaps while someone is writing in one.
        saying = (found.scope, found.offer.action) == ("table", "say")
        if saying and table.hold and refusal.code == "not-a-choice":
            raise _held(table.hold) from None
        raise


def make(draft: Draft, seat: Seat | None, key: str, values: Mapping[str, object]) -> None:
    move, action = _checked(draft.table, find(draft.table, seat, key), values), _action(key)
    if isinstance(action, Anonymous):
        action.perform(draft, move)
        settle(draft)
        return

    assert seat
    if action:
        action.perform(draft, seat, move)
    else:
        if seat not in draft.table.present:
            seats.set_away(draft, seat, False)
        if roll_call.needs_last_call(draft.table, seat, move):
            roll_call.call_last(draft, seat, move)
        else:
            run_game.step(draft, seat, move)
    seen = draft.table.snapshot.entries
    settle(draft)
    draft.update_player(seat, seen=seen)


def settle(draft: Draft) -> None:
    """Follow a change through. One vote can decide another, or release the game."""
    while not draft.deletes:
        before = draft.table
        run_game.catch_up(draft)
        roll_call.settle(draft)
        votes.settle(draft)
        if draft.table is before:
            return
