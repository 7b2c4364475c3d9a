"""Votes. More than half of those present decide, unless the question asks for more."""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.actions import (
    absence,
    check_in,
    devices,
    ending,
    joining,
    lines_and_veils,
    mode,
    seats,
    shortening,
    undo,
)
from gloaming.table.actions.base import Action
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table

QUESTIONS = {
    **joining.QUESTIONS,
    **devices.QUESTIONS,
    **seats.QUESTIONS,
    **ending.QUESTIONS,
    **mode.QUESTIONS,
    **shortening.QUESTIONS,
    **absence.QUESTIONS,
    **check_in.QUESTIONS,
    **lines_and_veils.QUESTIONS,
    **undo.QUESTIONS,
}
_ANSWER = Pick("answer", (Choice("yes", _("Yes")), Choice("no", _("No"))))
_STILL_HERE = Pick("answer", (Choice("no", _("No, I am still here")),))


def wording(table: Table, motion: Motion) -> str | None:
    return QUESTIONS[motion.question].wording(table, motion)


def is_private(motion: Motion) -> bool:
    return QUESTIONS[motion.question].private


def voters(table: Table, motion: Motion) -> tuple[Seat, ...]:
    """List the seats whose votes count now. Stand-ins have no say in the door, or in care."""
    question = QUESTIONS[motion.question]
    people_only = motion.knock or question.private
    return tuple(
        seat
        for seat in (table.circle.seats if question.unanimous else table.present)
        if seat != motion.subject and not (people_only and table.player(seat).stand_in)
    )


def undecided(table: Table, motion: Motion) -> tuple[Seat, ...]:
    return tuple(seat for seat in voters(table, motion) if seat not in (*motion.yes, *motion.no))


def _count(table: Table, motion: Motion) -> events.Count:
    """Count the votes, without those of anyone who has since gone."""
    counted = set(voters(table, motion))
    yes, no = len(counted.intersection(motion.yes)), len(counted.intersection(motion.no))
    return events.Count(yes, no, len(counted) - yes - no)


def _verdict(table: Table, motion: Motion) -> bool | None:
    """Say whether a motion has carried, or `None` while those yet to vote could change that."""
    count, size = _count(table, motion), len(voters(table, motion))
    # A quick majority must not decide a private vote before its one no can be given.
    needed = size if is_private(motion) else size // 2 + 1
    if not size or count.yes < needed <= count.yes + count.silent:
        return None
    return count.yes >= needed


def closable_at(table: Table, motion: Motion) -> float | None:
    """Give the time from which the votes may be counted without waiting for the rest."""
    count, question = _count(table, motion), QUESTIONS[motion.question]
    if table.snapshot.paused or question.unanimous or not (count.yes or count.no):
        return None
    if count.no < count.yes <= count.no + count.silent and question.irreversible(table, motion):
        return None
    env, postal = table.env, table.snapshot.mode == "post"
    return motion.opened + (env.postal_vote_seconds if postal else env.vote_seconds)


def _ballot(action: str, table: Table, motion: Motion, answer: Pick = _ANSWER) -> Offer:
    label, about = wording(table, motion) or "", str(motion.id)
    return Offer(action, label, (answer,), about=about, instant=True, lasting=True)


def _vote_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    for motion in table.snapshot.motions:
        if seat in undecided(table, motion):
            # Anyone with the code can knock, so a knock never holds the table up. And to wait
            # for a private answer would name whoever has yet to give it.
            required = not (motion.knock or table.snapshot.paused or is_private(motion))
            yield _ballot("vote", table, motion).but(required=required, openly=True)
        elif motion.knock and seat == motion.subject:
            yield _ballot("vote", table, motion, _STILL_HERE)


def _change_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    """A private vote has this for everyone, so that a shared device can treat its seats alike."""
    for motion in table.snapshot.motions:
        given = ("yes",) * (seat in motion.yes) + ("no",) * (seat in motion.no)
        if seat in voters(table, motion) and (given or is_private(motion)):
            yield _ballot("change-vote", table, motion, _ANSWER.but(suggested=given))


def _motion(table: Table, move: Move) -> Motion:
    return next(motion for motion in table.snapshot.motions if str(motion.id) == move.about)


def _vote(draft: Draft, seat: Seat, move: Move) -> None:
    motion, agrees = _motion(draft.table, move), move.one("answer") == "yes"
    if not agrees and (seat == motion.subject or is_private(motion)):
        _decide(draft, motion, events.VoteEnded(motion.question, False, "objection"))
        return
    yes, no = (tuple(each for each in side if each != seat) for side in (motion.yes, motion.no))
    voted = motion.but(yes=(*yes, seat), no=no) if agrees else motion.but(yes=yes, no=(*no, seat))
    draft.update(motions=tuple(voted if m is motion else m for m in draft.table.snapshot.motions))


def _close_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    for motion in table.snapshot.motions:
        about, due = str(motion.id), closable_at(table, motion)
        voted = seat in table.present and seat in (*motion.yes, *motion.no)
        if voted and due is not None and table.env.now() >= due:
            yield Offer("close-vote", _("Count the votes as they are"), about=about, lasting=True)


def _close(draft: Draft, seat: Seat, move: Move) -> None:
    motion = _motion(draft.table, move)
    count = _count(draft.table, motion)
    shown = None if is_private(motion) else count
    _decide(draft, motion, events.VoteEnded(motion.question, count.yes > count.no, "early", shown))


def _withdraw_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    for motion in table.snapshot.motions:
        if seat == motion.by:
            yield Offer("withdraw", _("Withdraw the question"), about=str(motion.id), lasting=True)


def _withdraw(draft: Draft, seat: Seat, move: Move) -> None:
    motion = _motion(draft.table, move)
    _drop(draft, motion)
    draft.record(events.VoteWithdrawn(motion.question), seat)


def _drop(draft: Draft, motion: Motion) -> None:
    draft.drop_motions(lambda each: each.id == motion.id)


def _decide(draft: Draft, motion: Motion, result: events.VoteEnded) -> None:
    _drop(draft, motion)
    draft.record(result)
    question = QUESTIONS[motion.question]
    (question.carry_out if result.carried else question.if_defeated)(draft, motion)


def _lapses(draft: Draft, motion: Motion) -> bool:
    """Someone who goes without saying yes must not thereby carry what cannot be undone."""
    # To drop a knock would send its caller away, and to drop a private vote would tell on someone.
    if motion.knock or is_private(motion):
        return False
    gone = {*voters(draft.before, motion)} - {*voters(draft.table, motion), *motion.yes}
    return bool(gone) and QUESTIONS[motion.question].irreversible(draft.table, motion)


def settle(draft: Draft) -> None:
    """Decide or drop one vote, if any is ready for that."""
    table = draft.table
    for motion in table.snapshot.motions:
        if wording(table, motion) is None:
            return _drop(draft, motion)
        if _lapses(draft, motion):
            draft.record(events.VoteLapsed(motion.question))
            return _drop(draft, motion)
        if (carried := _verdict(table, motion)) is not None:
            alone = len(voters(table, motion)) == 1 < len(table.seated)
            result = events.VoteEnded(motion.question, carried, "alone" if alone else "")
            return _decide(draft, motion, result)
    return None


ACTIONS = {
    "vote": Action(_vote_offers, _vote, may_be_required=True),
    "change-vote": Action(_change_offers, _vote),
    "close-vote": Action(_close_offers, _close),
    "withdraw": Action(_withdraw_offers, _withdraw),
}
