"""Showing a change to nobody before it is committed. A fault found later would stay for good."""

from gloaming.table.engine import status
from gloaming.table.model.draft import Draft
from gloaming.table.model.events import Line
from gloaming.table.model.table import Table


def prove_change(draft: Draft) -> None:
    board = draft.table.rules
    for entry in draft.entries:
        if not isinstance(entry.event, Line):
            board.passage(entry)
            board.published(entry)
    if board is not draft.before.rules:
        prove(draft.table)


def prove(table: Table) -> None:
    """Ask the game for all that any screen will need."""
    table.rules.occasion  # noqa: B018
    for viewer in (None, *table.circle.seats):
        status.view(table, viewer)
        if viewer and table.in_play:
            table.rules.offers(viewer)
            table.rules.voices(viewer)
    for seat in table.awaited_by_game:
        tuple(table.game.covers(table.state, seat, table.circle))
