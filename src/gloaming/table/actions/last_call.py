"""The last call: by post, a scene ends only when everyone has had a chance to add to it.

Everyone is asked alike, so that a ghost or a hidden Joker gets its chance without standing out.
"""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import RollCall
from gloaming.table.model.table import Table


def is_needed(table: Table, seat: Seat, move: Move) -> bool:
    return table.snapshot.mode == "post" and _closes_scene(table, seat, move)


def _closes_scene(table: Table, seat: Seat, move: Move) -> bool:
    offers = table.rules.offers(seat) if seat in table.circle.seats else ()
    return any(o.closes and (o.action, o.about) == (move.action, move.about) for o in offers)


def begin(draft: Draft, seat: Seat, move: Move, voted: bool = False) -> None:
    """Put off a seat's closing move, its own or one `voted` for it, until everyone is heard."""
    draft.record(events.LastCall(), None if voted else seat)
    draft.update(roll_call=RollCall(draft.table.revision, (seat,), seat=seat, move=move))


def offer(call: RollCall) -> Offer:
    hint = _("If you want to do or write more, do that first.")
    return Offer("ready", _("Let the scene end"), (), True, str(call.id), hint, exits=True)


def settle(draft: Draft, seat: Seat, move: Move) -> None:
    """Make the move that was put off, or drop it if the scene has changed meanwhile."""
    table = draft.table
    # This comes first, since a struck card can bring a new scene while the table is paused.
    if table.rules.occasion != draft.before.rules.occasion:
        draft.update(roll_call=None)
    elif table.hold:
        return
    elif not _closes_scene(table, seat, move):
        draft.update(roll_call=None)
    elif any(entry.event.style == "entrance" for entry in draft.entries):
        _reopen(draft)
    elif (table.present and not table.unheard) or table.snapshot.mode != "post":
        draft.update(roll_call=None)
        run_game.step(draft, seat, move)


def close_unanswered(draft: Draft, seat: Seat, move: Move) -> None:
    """Make the move that was put off, since the table's pace has run out."""
    draft.update(roll_call=None)
    draft.record(events.LastCallRanOut())
    run_game.step(draft, seat, move)


def _reopen_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    call = table.snapshot.roll_call
    if call and call.seat == seat and table.in_play:
        yield Offer("reopen", _("Keep the scene going"), about=str(call.id))


def _reopen(draft: Draft) -> None:
    draft.update(roll_call=None)
    draft.record(events.SceneReopened())


ACTIONS = {"reopen": Action(_reopen_offers, lambda draft, seat, move: _reopen(draft))}
