"""Moving for someone who cannot: by a vote, or for a scene's end, by anyone's hand."""

from collections.abc import Iterator

from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions import roll_call, run_game
from gloaming.table.actions.base import Action, Question
from gloaming.table.model import autofill, events, validation
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table

_AT_RANDOM, _UNHEARD = "at-random", "unheard"


def _covers(table: Table, seat: Seat) -> tuple[Offer, ...]:
    name = table.circle.name(seat)
    if seat in roll_call.unheard(table):
        return (Offer(_UNHEARD, f"Go on without hearing from {name}"),)
    if seat not in table.awaited_by_game:
        return ()
    own = tuple(table.game.covers(table.state, seat, table.circle))
    return own or (Offer(_AT_RANDOM, f"Let chance move for {name}"),)


def _covering(table: Table, seat: Seat) -> Iterator[Offer]:
    for other in table.circle.seats if seat in table.present else ():
        for cover in _covers(table, other) if other != seat else ():
            place = "" if other in table.circle.away else "more"
            yield Offer("cover", cover.label, about=f"{other}:{cover.action}", place=place)


def _propose(draft: Draft, seat: Seat, move: Move) -> None:
    subject, _, action = move.about.partition(":")
    draft.propose("cover", seat, subject, f"{action}:{draft.table.rules.occasion}")


def _cover_for(table: Table, motion: Motion) -> Offer | None:
    covers = _covers(table, motion.subject or "")
    return next((c for c in covers if f"{c.action}:{table.rules.occasion}" == motion.about), None)


def _is_covered(table: Table, motion: Motion) -> str | None:
    return f"{cover.label}?" if (cover := _cover_for(table, motion)) else None


def _cover(draft: Draft, motion: Motion) -> None:
    table, seat, cover = draft.table, motion.subject, _cover_for(draft.table, motion)
    assert seat
    assert cover
    move = Move(cover.action, cover.about)
    if cover.action == _UNHEARD:
        roll_call.answer(draft, seat, move)
        return
    if cover.action == _AT_RANDOM:
        offer = next(offer for offer in table.game_offers(seat) if offer.required)
        move = validation.check(offer, autofill.fill(offer, table.env.random))
    if roll_call.needs_last_call(table, seat, move):
        roll_call.call_last(draft, seat, move, voted=True)
    else:
        run_game.step(draft, seat, move, events.Covered(seat))


def _closing(table: Table, seat: Seat) -> Offer | None:
    offers = table.game_offers(seat)
    return next((offer for offer in offers if offer.closes and not offer.fields), None)


def _ending_for(table: Table, seat: Seat) -> Iterator[Offer]:
    for other in table.awaited_by_game if table.snapshot.mode != "post" else ():
        if other != seat and _closing(table, other):
            label = f"End the scene for {table.circle.name(other)}"
            hint = "For when they have left their phone behind. Everyone sees that you did."
            yield Offer("end-for", label, about=other, hint=hint, place="more")


def _end_for(draft: Draft, seat: Seat, move: Move) -> None:
    closing = _closing(draft.table, move.about)
    assert closing
    their_move = Move(closing.action, closing.about)
    run_game.step(draft, move.about, their_move, events.EndedFor(move.about), by=seat)


ACTIONS = {"cover": Action(_covering, _propose), "end-for": Action(_ending_for, _end_for)}
QUESTIONS = {"cover": Question(_is_covered, _cover)}
