"""Players who do anything that they are allowed to. Unlike stand-ins, they also type."""

from random import Random
from typing import NamedTuple

from gloaming.kit import Offer, Seat, Text
from gloaming.table.engine import offers
from gloaming.table.model import autofill
from gloaming.table.model.table import Table
from gloaming.testing.faults import require

MARK = "Zqx"
"""Begins all that these players type, their names too, so that it can be found where it strays."""

_KEEP_GOING: dict[str, dict[str, object]] = {
    "vote": {"answer": ["yes"]},
    "too-few": {"way": ["go-on"]},
}


class Play(NamedTuple):
    seat: Seat
    chosen: offers.KeyedOffer
    values: dict[str, object]


def typed(field: Text, length: int) -> str:
    """Give marked text, as near to `length` as the field allows."""
    return MARK.ljust(max(length, field.min), "x")[: field.max]


def any_values(offer: Offer, random: Random) -> dict[str, object]:
    values = autofill.fill(offer, random)
    for field in offer.fields:
        if isinstance(field, Text) and (field.min or random.random() < 0.5):
            values[field.name] = typed(field, len(MARK))
    return values


def next_play(table: Table, random: Random, optional_chance: float, typing: bool = True) -> Play:
    """Choose a move: sometimes an optional one, and otherwise one that is awaited."""
    awaited = offers.awaited(table)
    require(awaited, "Nobody has a required offer, so the table is stuck.")
    seat, among = random.choice(table.present), []
    if random.random() < optional_chance:
        optional = (each for each in offers.game_offers(table, seat) if not each.offer.required)
        among = [each for each in optional if typing or autofill.needs_no_text(each.offer)]
    if not among:
        if here := [each for each in awaited if each in table.present]:
            seat = random.choice(here)
            among = offers.required_offers(table, seat)
        else:
            # The table must be able to go on without those who are away.
            among = [*offers.table_offers(table, seat, ["cover"])]
    chosen = random.choice(among)
    values = (any_values if typing else autofill.fill)(chosen.offer, random)
    if chosen.scope == "table":
        values = _KEEP_GOING.get(chosen.offer.action, values)
    return Play(seat, chosen, values)
