"""Once seated: a name, private preferences, stepping away, and leaving."""

from collections.abc import Iterator

from gloaming import limits
from gloaming.kit import Choice, Move, Offer, Pick, Seat, Text
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action, Question, pick_seat
from gloaming.table.actions.joining import free_name, shut_out
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table


def _renaming(table: Table, seat: Seat) -> Iterator[Offer]:
    name = Text("name", "Your name", max=limits.NAME, suggested=table.player(seat).name)
    yield Offer("rename", "Change my name", (name,), lasting=True)


def _rename(draft: Draft, seat: Seat, move: Move) -> None:
    draft.update_player(seat, name=free_name(draft.table, move._texts["name"], besides=seat))
    draft.record(events.Renamed(), seat)
    draft.new_edition()


def _preferring(table: Table, seat: Seat) -> Iterator[Offer]:
    chosen = table.player(seat).preferences
    for each in table.game.preferences if table.snapshot.status != "finished" else ():
        on = each.name in chosen
        switch = Pick("on", (Choice("yes", each.label),), min=0, suggested=("yes",) * on)
        hint = f"Nobody else is told. It is {'on' if on else 'off'} now."
        yield Offer("prefer", "Save", (switch,), about=each.name, hint=hint, lasting=True)


def _prefer(draft: Draft, seat: Seat, move: Move) -> None:
    others = (name for name in draft.table.player(seat).preferences if name != move.about)
    draft.update_player(seat, preferences=(*others, *[move.about] * len(move.many("on"))))
    draft.update(unsettled=True)


def set_away(draft: Draft, seat: Seat, away: bool) -> None:
    draft.update_player(seat, presence="away" if away else "present")
    draft.update(unsettled=True)
    draft.record(events.PresenceChanged(seat, away))


def _stepping_away(table: Table, seat: Seat) -> Iterator[Offer]:
    if seat in table.present and table.snapshot.status != "finished":
        hint = "You keep your seat, and the game goes on. No reason is needed."
        yield Offer("away", "Step away", hint=hint, lasting=True)


def _returning(table: Table, seat: Seat) -> Iterator[Offer]:
    if seat not in table.present:
        deserted = not table.present and table.status == "playing"
        yield Offer("back", "I am back", required=deserted, lasting=True)


def _leaving(table: Table, seat: Seat) -> Iterator[Offer]:
    sure = Pick("sure", (Choice("yes", "Give up my seat for good"),))
    hint = "The game goes on without you. You can still read the story."
    yield Offer("leave", "Leave the table", (sure,), hint=hint, lasting=True)


def _leave(draft: Draft, seat: Seat, removed: bool) -> None:
    playing = draft.table.snapshot.status == "playing"
    player = draft.table.player(seat)
    keeps_story = player.played and not removed
    if removed:
        shut_out(draft, seat)
    draft.update_player(
        seat,
        presence="vacant" if playing and player.presence != "gone" else "gone",
        holder=player.holder if keeps_story else "",
        handover=None,
        push=None,
    )
    draft.update(unsettled=True)
    draft.record(events.SeatLeft(seat, removed))
    if playing and all(player.stand_in for player in draft.table.seated):
        draft.seal()
        run_game.finish(draft)


def _about_another(
    action: str, label: str, hint: str, table: Table, seat: Seat, among: tuple[Seat, ...]
) -> Iterator[Offer]:
    others = [other for other in among if other != seat]
    if others and seat in table.present:
        yield Offer(action, label, (pick_seat(table, others),), hint=hint, lasting=True)


def _marking(table: Table, seat: Seat) -> Iterator[Offer]:
    hint = "For someone who has gone quiet. Votes stop waiting for them until they are back."
    return _about_another("mark-away", "Mark someone as away", hint, table, seat, table.present)


def _removable(table: Table) -> tuple[Seat, ...]:
    """Those who left by choice can still read and pause, so they can be removed too."""
    return tuple(p.id for p in table.snapshot.players if p.seated or p.holder)


def _removing(table: Table, seat: Seat) -> Iterator[Offer]:
    hint = "They lose their seat and can no longer read the story."
    return _about_another("remove", "Remove someone", hint, table, seat, _removable(table))


def _propose(draft: Draft, seat: Seat, move: Move) -> None:
    draft.propose(move.action, seat, subject=move.one("seat"))


def _is_away(table: Table, motion: Motion) -> str | None:
    if motion.subject in table.present:
        return f"Mark {table.circle.name(motion.subject)} as away?"
    return None


def _is_removed(table: Table, motion: Motion) -> str | None:
    if motion.subject in _removable(table):
        return f"Remove {table.circle.name(motion.subject)} from the table?"
    return None


ACTIONS = {
    "rename": Action(_renaming, _rename),
    "prefer": Action(_preferring, _prefer),
    "away": Action(_stepping_away, lambda draft, seat, _: set_away(draft, seat, True)),
    "back": Action(_returning, lambda draft, seat, _: set_away(draft, seat, False)),
    "leave": Action(_leaving, lambda draft, seat, _: _leave(draft, seat, removed=False)),
    "mark-away": Action(_marking, _propose),
    "remove": Action(_removing, _propose),
}
QUESTIONS = {
    "mark-away": Question(_is_away, lambda draft, m: set_away(draft, m.subject or "", True)),
    "remove": Question(_is_removed, lambda draft, m: _leave(draft, m.subject or "", removed=True)),
}
