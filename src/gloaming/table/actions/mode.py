"""Changing between spoken, written and postal play, by a vote."""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.actions.base import Action, Question
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import MODES, Motion, mode_named
from gloaming.table.model.table import Table

_QUESTIONS = {
    "spoken": _("From now on, play aloud, in a room or on a call?"),
    "written": _("From now on, play in writing, all at the same time?"),
    "post": _("From now on, play by post, whenever each of us can?"),
}


def _offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "playing" and seat in table.present:
        others = (Choice(mode, label) for mode, label in MODES.items() if mode != table.circle.mode)
        how = Pick("mode", tuple(others), _("How"))
        yield Offer("mode", _("Play another way"), (how,), lasting=True)


def _propose(draft: Draft, seat: Seat, move: Move) -> None:
    draft.propose("mode", seat, about=move.one("mode"))


def _question(table: Table, motion: Motion) -> str | None:
    if table.snapshot.status != "playing" or table.snapshot.mode == motion.about:
        return None
    return _QUESTIONS[motion.about]


def _change_mode(draft: Draft, motion: Motion) -> None:
    mode = mode_named(motion.about)
    assert mode
    draft.update(mode=mode, unsettled=True)
    draft.record(events.ModeChanged(mode))


ACTIONS = {"mode": Action(_offers, _propose)}
QUESTIONS = {"mode": Question(_question, _change_mode)}
