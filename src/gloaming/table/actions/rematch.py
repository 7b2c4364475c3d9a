"""Playing again: a new table with the same people, options, limits and cards."""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions.base import Action
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Player, Snapshot
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import new_code


def _offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "finished" and not table.snapshot.sequel:
        yield Offer("again", _("Play again with the same people"), lasting=True)


def _play_again(draft: Draft, seat: Seat, move: Move) -> None:
    table, old = draft.table, draft.table.snapshot
    snapshot = Snapshot(
        old.game,
        old.mode,
        practice=old.practice,
        way_back=old.way_back,
        door_closed=old.practice,
        options=old.options,
        players=tuple(
            Player(
                p.id,
                p.name,
                p.holder,
                stand_in=p.stand_in,
                preferences=p.preferences,
                push=p.push,
                push_language=p.push_language,
                key=p.key,
            )
            for p in table.seated
        ),
        lines=old.lines,
        veils=old.veils,
        webhook=old.webhook,
        pace_days=old.pace_days,
        language=old.language,
    )
    deck = table.deck.but(cards=tuple(card for card in table.deck.cards if not card.struck))
    draft.sequel = Table(table.env, table.game, new_code(), 0, snapshot, deck)
    draft.update(sequel=draft.sequel.code)
    draft.seal()  # The players have moved on, so this game must stay over.


ACTIONS = {"again": Action(_offers, _play_again)}
