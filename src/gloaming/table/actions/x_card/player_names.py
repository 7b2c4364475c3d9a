"""Striking a player's name, which gives way to a numbered one."""

from collections.abc import Iterator, Mapping
from itertools import count

from gloaming.i18n import _, translate
from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions.base import UnsignedAction, pick_seat
from gloaming.table.actions.pause import pause
from gloaming.table.actions.x_card.base import FOR_GOOD, WITH_MENTIONS, record_strike
from gloaming.table.actions.x_card.reach import count_if_older
from gloaming.table.actions.x_card.rewording import rewrite, strike_a_part, without_mentions
from gloaming.table.model import names
from gloaming.table.model.draft import Draft
from gloaming.table.model.names import name_key
from gloaming.table.model.table import Table


def _strike_name_offers(table: Table) -> Iterator[Offer]:
    who = (pick_seat(table, table.circle.names),)
    yield Offer("strike-name", _("Strike a player’s name"), who, hint=FOR_GOOD, lasting=True)


def _strike_name_everywhere_offers(table: Table) -> Iterator[Offer]:
    for offer in _strike_name_offers(table):
        yield offer.but(action="strike-name-everywhere", label=WITH_MENTIONS)


def _strike_name(draft: Draft, move: Move) -> None:
    reworded = without_mentions(draft)
    if strike_a_part(draft, reworded):
        return
    name = draft.search.name.text if draft.search else draft.table.player(move.one("seat")).name
    pause(draft)
    before, struck = draft.table.snapshot, name_key(name)
    # The same name may also be at the door, or on a seat that its owner had before.
    draft.drop_motions(lambda motion: motion.knock and name_key(motion.knock.name) == struck)
    for player in before.players:
        if name_key(player.name) == struck:
            draft.update_player(player.id, name=_plain_name(draft.table, player.id))
    count_if_older(draft, reworded)
    rewrite(draft, reworded)
    if draft.new_texts or draft.table.snapshot != before:
        record_strike(draft)


def _plain_name(table: Table, seat: Seat) -> str:
    numbered = (_("Player {number}", number=number) for number in count(int(seat[1:])))
    plain = (translate(name, table.language) for name in numbered)
    return next(name for name in plain if names.is_free(table, name, besides=seat))


def _players_name(table: Table, values: Mapping[str, object]) -> str | None:
    return next((p.name for p in table.snapshot.players if values.get("seat") == [p.id]), None)


ACTIONS = {
    "strike-name": UnsignedAction(_strike_name_offers, _strike_name),
    "strike-name-everywhere": UnsignedAction(
        _strike_name_everywhere_offers, _strike_name, seeks=_players_name
    ),
}
