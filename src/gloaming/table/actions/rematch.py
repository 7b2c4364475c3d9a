"""When a table is done with: playing again with the same people, or deleting it."""

from collections.abc import Iterator

from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.actions.base import Action, Question
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Motion, Player, Snapshot
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import new_code


def _deleting(table: Table, seat: Seat) -> Iterator[Offer]:
    if seat in table.present:
        sure = Pick("sure", (Choice("yes", "Erase the story too, for everyone"),))
        hint = "This cannot be undone. Download the book first if you want it."
        yield Offer("delete", "Ask to delete this table", (sure,), hint=hint, lasting=True)


def _is_deleted(table: Table, motion: Motion) -> str:
    return "Delete this table and all its words, for good?"


def _delete(draft: Draft, motion: Motion) -> None:
    draft.deletes = draft.erases = True


def _again(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "finished" and not table.snapshot.sequel:
        yield Offer("again", "Play again with the same people", lasting=True)


def _play_again(draft: Draft, seat: Seat, move: Move) -> None:
    table, old = draft.table, draft.table.snapshot
    snapshot = Snapshot(
        old.game,
        old.mode,
        practice=old.practice,
        door_closed=old.practice,
        options=old.options,
        players=tuple(
            Player(
                p.id, p.name, p.holder, stand_in=p.stand_in, preferences=p.preferences, push=p.push
            )
            for p in table.seated
        ),
        lines=old.lines,
        veils=old.veils,
        webhook=old.webhook,
    )
    deck = table.deck.but(cards=tuple(card for card in table.deck.cards if not card.struck))
    draft.sequel = Table(table.env, table.game, new_code(), 0, snapshot, deck)
    draft.update(sequel=draft.sequel.code)
    draft.seal()  # The players have moved on, so this game must stay over.


ACTIONS = {
    "delete": Action(_deleting, lambda draft, seat, _: draft.propose("delete", seat)),
    "again": Action(_again, _play_again),
}
QUESTIONS = {"delete": Question(_is_deleted, _delete, final=True)}
