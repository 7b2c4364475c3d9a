"""Votes on stopping: going on with too few players, ending early, and deleting the table."""

from collections.abc import Iterator

from gloaming.i18n import _, joined, number_word
from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action, Question, always
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table

WAIT = _("Or wait: whoever opens the invitation can join, or take over an empty seat.")


def _too_few_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    deciding = any(motion.question in ("go-on", "end") for motion in table.snapshot.motions)
    if table.hold == "too-few" and seat in table.present and not deciding:
        count = len(table.seated)
        go_on = Choice("go-on", _("Go on with {count}", count=number_word(count)))
        end = Choice("end", _("End the game here"))
        way = Pick("way", (go_on, end) if count > 1 else (end,))
        yield Offer("too-few", _("What now?"), (way,), required=True, hint=WAIT, instant=True)


def _propose_way(draft: Draft, seat: Seat, move: Move) -> None:
    draft.propose(move.one("way"), seat)


def _go_on_question(table: Table, motion: Motion) -> str | None:
    count, needed = len(table.seated), table.snapshot.enough or table.about.fewest
    if table.snapshot.status == "playing" and 1 < count < needed:
        return _("Go on with {count}?", count=number_word(count))
    return None


def _go_on(draft: Draft, motion: Motion) -> None:
    draft.update(enough=len(draft.table.seated))


def _propose(draft: Draft, seat: Seat, move: Move) -> None:
    draft.propose(move.action, seat)


def _end_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "playing" and seat in table.present:
        alone = (
            _("Nobody else is here to vote, so it ends at once.")
            if table.present == (seat,)
            else ""
        )
        hint = joined((_("The story so far still becomes a book."), alone))
        yield Offer("end", _("Ask to end the game"), hint=hint, lasting=True)


def _end_question(table: Table, motion: Motion) -> str | None:
    return _("End the game here, for good?") if table.snapshot.status == "playing" else None


def _end(draft: Draft, motion: Motion) -> None:
    draft.seal()
    run_game.finish(draft)


def _delete_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if seat in table.present:
        sure = Pick("sure", (Choice("yes", _("Erase the story too, for everyone")),))
        alone = (
            _("Nobody else is here to vote, so it goes at once.")
            if table.present == (seat,)
            else ""
        )
        hint = joined((_("This cannot be undone. Download the book first if you want it."), alone))
        yield Offer("delete", _("Ask to delete this table"), (sure,), hint=hint, lasting=True)


def _delete_question(table: Table, motion: Motion) -> str:
    return _("Delete this table and all its words, for good?")


def _delete(draft: Draft, motion: Motion) -> None:
    draft.deletes = draft.erases = True


ACTIONS = {
    "too-few": Action(_too_few_offers, _propose_way, may_be_required=True),
    "end": Action(_end_offers, _propose, confirmation=_("End it for good")),
    "delete": Action(_delete_offers, _propose),
}
QUESTIONS = {
    "go-on": Question(_go_on_question, _go_on),
    "end": Question(_end_question, _end, irreversible=always),
    "delete": Question(_delete_question, _delete, irreversible=always),
}
