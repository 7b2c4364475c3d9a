"""Fitting the evening: when the table wants to finish, and how it stands."""

from collections.abc import Iterator

from gloaming.i18n import _, duration
from gloaming.kit import Choice, Move, Offer, Outlook, Pick, Seat
from gloaming.kit.game import pacing_of
from gloaming.table.actions import sittings
from gloaming.table.actions.base import Action
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Finish
from gloaming.table.model.table import Table

_TIMES = (30, 60, 90, 120, 150, 180, 240, 300)
_USUAL_PACE_WEIGHT = 30
"""The usual pace counts as so many minutes of play, so that one slow scene alarms nobody."""
GRACE = 10
"""To be over by fewer minutes than this is to be in time."""


def estimate(table: Table) -> float | None:
    """Give the minutes that a whole game should take. Play by post has no such thing."""
    mode, pacing = table.snapshot.mode, pacing_of(table.game)
    if mode == "post" or pacing is None:
        return None
    return pacing.estimate(table.expected_players, table.options, mode)


def outlook_of(table: Table) -> Outlook | None:
    return table.rules.outlook if table.snapshot.status == "playing" else None


def is_timed(table: Table) -> bool:
    """A finish holds for one sitting, in live play."""
    snapshot = table.snapshot
    if snapshot.finish is None or snapshot.mode == "post" or sittings.is_resting(table):
        return False
    return outlook_of(table) is not None


def pace_and_time_left(table: Table) -> tuple[float, float | None]:
    """Give the minutes that this table takes for one of the game's, and how many it still has."""
    finish, outlook = table.snapshot.finish, outlook_of(table)
    if not (finish and outlook and is_timed(table)):
        return 1, None
    now = table.env.now()
    taken, played = max(now - finish.measured, 0) / 60, finish.left - outlook.minutes
    pace = (taken + _USUAL_PACE_WEIGHT) / (max(played, 0) + _USUAL_PACE_WEIGHT)
    return pace, finish.minutes - max(now - finish.since, 0) / 60


def overrun(table: Table) -> float | None:
    """Say by how many minutes the table will be late. It is told only between scenes."""
    if not (table.snapshot.finish and table.in_play):
        return None
    outlook, (pace, time_left) = outlook_of(table), pace_and_time_left(table)
    if time_left is None or not (outlook and outlook.between_scenes):
        return None
    return outlook.minutes * pace - time_left


def _finish_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    snapshot = table.snapshot
    if snapshot.status == "finished" or snapshot.practice or estimate(table) is None:
        return
    times = (Choice(str(n), _("About {time}", time=duration(n))) for n in _TIMES)
    choices = (Choice("0", _("As long as it takes")), *times)
    if snapshot.status == "lobby":
        label, now = _("The time that we have"), snapshot.finish.minutes if snapshot.finish else 0
    else:
        label, now = _("The time that we have, from now"), 60
    hint = _("There is no clock. Between scenes, the table is told how it stands.")
    pick = Pick("minutes", choices, label, suggested=(str(now),))
    yield Offer("finish", _("Say when we want to finish"), (pick,), hint=hint, lasting=True)


def _set_finish(draft: Draft, seat: Seat, move: Move) -> None:
    minutes = int(move.one("minutes"))
    draft.update(finish=Finish(minutes) if minutes else None)
    if draft.table.snapshot.status == "playing":
        start_counting(draft)
        draft.record(events.FinishSet(minutes), seat)


def start_counting(draft: Draft) -> None:
    now = int(draft.table.env.now())
    if finish := draft.table.snapshot.finish:
        draft.update(finish=finish.but(since=now))
        measure_from(draft, now)


def measure_from(draft: Draft, time: int) -> None:
    """Judge the table's pace by what it plays from this time on."""
    if (finish := draft.table.snapshot.finish) and (outlook := outlook_of(draft.table)):
        draft.update(finish=finish.but(measured=time, left=outlook.minutes))


def discount(draft: Draft, before: Outlook) -> None:
    """Allow for what has just been cut. It was not played, so it says nothing of the pace."""
    if (finish := draft.table.snapshot.finish) and (after := outlook_of(draft.table)):
        draft.update(finish=finish.but(left=finish.left - before.minutes + after.minutes))


ACTIONS = {"finish": Action(_finish_offers, _set_finish)}
