"""The one path of a move. The server and `Rehearsal` both make every change through here."""

from collections.abc import Callable
from typing import TypeVar

from gloaming.kit import Move, Seat
from gloaming.table.actions import (
    last_call,
    postal_pace,
    reading,
    roll_call,
    run_game,
    seats,
    sittings,
    votes,
)
from gloaming.table.actions.base import UnsignedAction
from gloaming.table.engine import preflight
from gloaming.table.engine.moves import Submission, legal_move
from gloaming.table.engine.offers import table_action
from gloaming.table.model.change import Change
from gloaming.table.model.draft import Draft
from gloaming.table.model.mentions import Search
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

T = TypeVar("T")


def advance(
    table: Table,
    seat: Seat | None,
    submission: Submission,
    entry: Entry | None = None,
    search: Search | None = None,
) -> Change:
    """Work out what a move does, or raise `Refusal`. The table that is given never changes.

    `entry` is the one that `submission.entry_id` names, and `search` has read the story for what
    is `sought`. `seat` is `None` for a spectator.
    """
    move, action = legal_move(table, seat, submission), table_action(submission.key)
    draft = Draft(table, entry, search, submission.utc_offset)
    if isinstance(action, UnsignedAction):
        draft.unsigned = True
        action.perform(draft, move)
    else:
        assert seat
        sittings.note_move(draft, seat)
        (action.perform if action else _game_move)(draft, seat, move)
        reading.note_move(draft, seat, move)
    return _conclude(draft)


def amend(table: Table, edit: Callable[[Draft], T]) -> tuple[Change, T]:
    """Work out a change that no offer stands for, such as a newcomer taking a seat."""
    draft = Draft(table)
    result = edit(draft)
    return _conclude(draft), result


def _game_move(draft: Draft, seat: Seat, move: Move) -> None:
    if seat not in draft.table.present:
        seats.set_away(draft, seat, False)
    if last_call.is_needed(draft.table, seat, move):
        last_call.begin(draft, seat, move)
    else:
        run_game.step(draft, seat, move)


def _conclude(draft: Draft) -> Change:
    """Settle whatever the change has made ready, and check that the result can be shown."""
    settled = None
    # One vote can decide another, or release the game, so go round until nothing more happens.
    while draft.table is not settled and not draft.deletes:
        settled = draft.table
        run_game.settle(draft)
        roll_call.settle(draft)
        votes.settle(draft)
    postal_pace.settle(draft)
    preflight.check_change(draft)
    return draft
