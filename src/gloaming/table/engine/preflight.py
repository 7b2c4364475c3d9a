"""Asks the game for all that screens will need, before a change is committed.

If the game raises now, only this move is lost. After the commit, the table could never be shown.
"""

from gloaming.table.engine import status
from gloaming.table.model.change import Change
from gloaming.table.model.events import Line
from gloaming.table.model.table import Table


def check_change(change: Change) -> None:
    rules = change.table.rules
    for entry in change.entries:
        if not isinstance(entry.event, Line):
            rules.telling(entry)
            rules.api_entry(entry)
    # Only if there is something new to ask, so that no fault of a game's can refuse a pause.
    released = change.table.in_play and not change.before.in_play
    if released or rules.position != change.before.rules.position:
        _check_table(change.table)


def _check_table(table: Table) -> None:
    """Each answer is thrown away here, and kept by the rules."""
    table.rules.occasion  # noqa: B018
    for viewer in (None, *table.circle.seats):
        status.view(table, viewer)
        if viewer and table.in_play:
            table.rules.offers(viewer)
            table.rules.voices(viewer)
    if table.snapshot.status == "playing":
        table.rules.outlook  # noqa: B018
    for seat in table.awaited_by_game:
        table.rules.covers(seat)
