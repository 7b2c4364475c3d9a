"""Practice tables, and how their stand-ins choose what to do."""

from collections.abc import Iterable
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from gloaming.kit import Move, Pick, Seat
from gloaming.table.actions import joining, lobby
from gloaming.table.engine import moves
from gloaming.table.model import autofill
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Player
from gloaming.table.model.table import Table

_WHIM = 0.5
"""How often a stand-in looks for something optional to do before the game moves on."""
_OBLIGING = {"answer": "yes", "how": "ready"}
"""Stand-ins agree to every vote, and have no feelings to bring to a check-in."""


class Intention(NamedTuple):
    seat: Seat
    key: str
    values: dict[str, object]
    closes: bool


def set_up(draft: Draft, holder: str) -> None:
    """Seat one person among stand-ins, and start."""
    joining.sit(draft, Player("s1", "Visitor", holder))
    for number in range(2, draft.table.game.about.best + 1):
        name = f"Stand-in {ascii_uppercase[number - 2]}"
        joining.sit(draft, Player(f"s{number}", name, "", stand_in=True))
    draft.update(practice=True, door_closed=True, first="s1")
    lobby.start(draft, "s1", Move("start"))


def intend(table: Table, seats: Iterable[Seat], random: Random) -> Intention | None:
    """Choose the next move for one of these seats, if any has one that it wants to make."""
    shuffled = [*seats]
    random.shuffle(shuffled)
    if shuffled and random.random() < _WHIM:
        optional = [
            each
            for each in moves.game_offers(table, shuffled[0])
            if not (each.offer.required or each.offer.lasting) and autofill.is_wordless(each.offer)
            # What a game tucks away is for putting things right, and seldom wanted.
            if each.offer.place in ("", "hand") or random.random() < _WHIM**4
        ]
        if optional:
            return _intention(table, shuffled[0], random.choice(optional), random)
    awaited = moves.awaited(table)
    for seat in shuffled:
        if seat in awaited:
            return _intention(table, seat, moves.required_offers(table, seat)[0], random)
    return None


def _intention(table: Table, seat: Seat, chosen: moves.KeyedOffer, random: Random) -> Intention:
    values = autofill.fill(chosen.offer, random)
    if table.snapshot.practice:  # A learner should see the usual thing, not an extreme.
        picks = (field for field in chosen.offer.fields if isinstance(field, Pick))
        values.update((pick.name, [*pick.suggested]) for pick in picks if pick.suggested)
    if chosen.scope == "table":
        values.update((name, [value]) for name, value in _OBLIGING.items() if name in values)
    return Intention(seat, chosen.key, values, chosen.offer.closes)
