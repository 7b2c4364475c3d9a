"""Taking back a line or a step. Undo restores the game's state, and nothing else."""

from collections.abc import Iterator

from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions.base import Action, Question
from gloaming.table.model import codec, events
from gloaming.table.model.draft import Draft, Span
from gloaming.table.model.snapshot import Motion, Step
from gloaming.table.model.table import Table

_LINE = "line-"


def _own_line(table: Table, seat: Seat) -> int | None:
    """Give the seat's last line, if nobody has written or moved since."""
    mine = table.player(seat).last_line
    latest = max(player.last_line for player in table.snapshot.players)
    return mine if mine == latest and mine > table.snapshot.moved else None


def _alone(table: Table, step: Step, seat: Seat) -> bool:
    """One's own step can be undone alone, unless it would take the words of others with it."""
    written = (p.last_line > step.last for p in table.snapshot.players if p.id != seat)
    return seat in step.seats and not (step.opens_scene and any(written))


def _undoing(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.hold:
        return
    if line := _own_line(table, seat):
        yield Offer("undo", "Take back my last line", about=f"{_LINE}{line}", lasting=True)
    elif (step := table.step) and seat in table.present:
        label = "Undo" if _alone(table, step, seat) else "Ask to undo"
        yield Offer("undo", label, about=str(step.number), hint=table.step_told, lasting=True)


def _ask(draft: Draft, seat: Seat, move: Move) -> None:
    step = draft.table.step
    if move.about.startswith(_LINE):
        line = draft.table.player(seat).last_line
        draft.set_aside.append(Span(line, line))
        # `last_line` stays: the seat's earlier lines must still keep others from undoing alone.
        draft.update(moved=line)
        draft.new_edition()
    elif step and _alone(draft.table, step, seat):
        _undo(draft, by=seat)
    else:
        draft.propose("undo", seat, about=move.about)


def _undo(draft: Draft, by: Seat | None) -> None:
    table, step = draft.table, draft.table.step
    assert step
    draft.set_aside.append(Span(step.first, step.last))
    if step.opens_scene:
        draft.set_aside.append(Span(step.last, table.snapshot.entries, events.STORY_LINES))
        for player in table.snapshot.players:
            if player.last_line > step.last:
                draft.update_player(player.id, last_line=0)
    draft.evolve(state=codec.restore(table.game, step.before), step=None)
    draft.update(undo=table.snapshot.undo[:-1], status="playing", roll_call=None, unsettled=True)
    draft.record(events.Undone(), by)
    draft.new_edition()


def _is_undone(table: Table, motion: Motion) -> str | None:
    if table.step and str(table.step.number) == motion.about and not table.hold:
        return f"Undo “{table.step_told}”?"
    return None


ACTIONS = {"undo": Action(_undoing, _ask)}
QUESTIONS = {"undo": Question(_is_undone, lambda draft, _: _undo(draft, by=None))}
