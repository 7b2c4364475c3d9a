"""Showing a change to nobody before it is committed. A fault found later would stay for good."""

from gloaming.table import outlook
from gloaming.table.draft import Draft
from gloaming.table.events import Line
from gloaming.table.table import Table


def prove_change(draft: Draft) -> None:
    board = draft.table.board
    for entry in draft.entries:
        if not isinstance(entry.event, Line):
            board.passage(entry)
            board.published(entry)
    if board is not draft.before.board:
        prove(draft.table)


def prove(table: Table) -> None:
    """Ask the game for all that any screen will need."""
    table.board.occasion  # noqa: B018
    for viewer in (None, *table.circle.seats):
        outlook.view(table, viewer)
        if viewer and table.in_play:
            table.board.offers(viewer)
            table.board.voices(viewer)
    for seat in table.to_move:
        tuple(table.game.covers(table.state, seat, table.circle))
