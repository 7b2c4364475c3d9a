"""Taking back a line or a step. Undo restores the game's state, and nothing else."""

from collections.abc import Iterator
from itertools import pairwise

from gloaming.i18n import _, joined, ngettext, number_word, without_full_stop
from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions import revising
from gloaming.table.actions.base import Action, Question
from gloaming.table.model import codec, events
from gloaming.table.model.change import Span
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Entry, Motion, Step
from gloaming.table.model.table import Table

_LINE = "line-"


def _last_sent(table: Table, seat: Seat) -> int | None:
    """Give what a seat last sent, if it wrote the story's last line and nobody has moved since."""
    player = table.player(seat)
    latest = max(each.last_line for each in table.snapshot.players)
    is_last = player.last_line == latest > table.snapshot.moved
    return max(player.last_line, player.last_sent) if is_last else None


def _later_lines(table: Table, step: Step) -> list[int]:
    """List the lines that were written after a step, but belong to a scene before it."""
    return [
        each.entry for each in table.snapshot.late_lines if each.joins <= step.last < each.entry
    ]


def _may_undo_alone(table: Table, step: Step, seat: Seat) -> bool:
    """Tell whether a seat needs no vote: the step is its own, and takes nobody else's words."""
    written = (p.last_line > step.last for p in table.snapshot.players if p.id != seat)
    return seat in step.seats and not (step.opens_scene and any(written))


def _step_name(table: Table, step: Step) -> str:
    """Name a step by its first entry."""

    def name() -> str:
        first = Entry(step.first, codec.read_event(table.game, step.event), step.by)
        told = table.rules.telling(first)
        if first.event.style == "chapter":
            return _("{chapter} begins", chapter=told.text)
        return told.summary or without_full_stop(told.text)

    return table.memo.get("step name", (table.rules.version, step), name)


def _takes_lines(table: Table, step: Step) -> bool:
    return step.opens_scene and any(p.last_line > step.last for p in table.snapshot.players)


def bearing_of_lines(table: Table, seats: tuple[Seat, ...]) -> list[bool]:
    """Sum up all that written lines change in these seats' offers to undo the latest step."""
    step = table.step
    if step is None or {*seats}.isdisjoint(step.seats) or not _takes_lines(table, step):
        return []
    return [_may_undo_alone(table, step, seat) for seat in step.seats]


def _lines_at_stake(table: Table, step: Step) -> str:
    """Say what written lines would go with a step, if any would."""
    if not _takes_lines(table, step):
        return ""
    since = (entry for entry in table.recent if entry.id > step.last and entry.text)
    staying = _later_lines(table, step)
    count = sum(
        each.event.kind() in events.STORY_LINES and each.id not in staying for each in since
    )
    if table.recent and table.recent[0].id > step.last + 1:  # There may be more, further back.
        return _(
            "This sets aside all that has been written in the scene. Its authors can put it back."
        )
    return (
        ngettext(
            "This sets aside {count} written line. Its author can put it back.",
            "This sets aside {count} written lines. Their authors can put them back.",
            count,
            count=number_word(count),
        )
        if count
        else ""
    )


def _offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if (line := _last_sent(table, seat)) and not table.hold:
        yield Offer("undo", _("Take back my last line"), about=f"{_LINE}{line}", lasting=True)
    else:
        yield from _step_offers(table, seat, "undo")


def _step_offers(table: Table, seat: Seat, action: str = "undo-step") -> Iterator[Offer]:
    if (step := table.step) and seat in table.present and not table.hold:
        if not _may_undo_alone(table, step, seat):
            label = _("Ask to undo")
        else:
            label = _("Undo, and set my lines aside") if _takes_lines(table, step) else _("Undo")
        hint = _step_name(table, step)
        yield Offer(action, label, about=str(step.number), hint=hint, lasting=True)


def has_set_lines_aside(table: Table) -> bool:
    """Tell whether an undo among the recent entries took written lines with it."""

    def latest() -> int:
        undos = (e for e in table.recent if type(e.event) is events.Undone and e.event.lines)
        return max((each.id for each in undos), default=0)

    entry = table.memo.get("set aside", table.snapshot.edition, latest)  # Each undo is an edition.
    return bool(entry) and entry >= table.recent[0].id


def _undo_or_propose(draft: Draft, seat: Seat, move: Move) -> None:
    step = draft.table.step
    if move.about.startswith(_LINE):
        revising.take_back(draft, seat, int(move.about.removeprefix(_LINE)))
    elif step and _may_undo_alone(draft.table, step, seat):
        _undo(draft, by=seat)
    else:
        draft.propose("undo", seat, about=move.about)


def _undo(draft: Draft, by: Seat | None) -> None:
    table, step = draft.table, draft.table.step
    assert step
    undone = events.Undone(lines=bool(_lines_at_stake(table, step)))
    draft.set_aside.append(Span(step.first, step.last))
    if step.opens_scene:
        edges = (step.last, *_later_lines(table, step), table.snapshot.entries + 1)
        for after, before in pairwise(edges):
            draft.set_aside.append(Span(after + 1, before - 1, events.STORY_LINES))
        for player in table.snapshot.players:
            if player.last_line > step.last:
                sent = 0 if player.last_sent == player.last_line else player.last_sent
                earlier = step.last_lines.get(player.id, 0)
                draft.update_player(player.id, last_line=earlier, last_sent=sent)
    for late in table.snapshot.late_lines:
        if step.first <= late.joins <= step.last:  # Its scene is open again.
            written = max(draft.table.player(late.seat).last_line, late.entry)
            draft.update_player(late.seat, last_line=written)
    draft.update(past_scene=step.past_scene or table.snapshot.past_scene)
    draft.update_table(state=codec.restore(table.game, step.before), step=None)
    draft.update(undo=table.snapshot.undo[:-1], status="playing", roll_call=None, unsettled=True)
    draft.update(scene_ends=step.scene_ends or table.snapshot.scene_ends)
    draft.record(undone, by)
    draft.new_edition()


def _question(table: Table, motion: Motion) -> str | None:
    if table.step and str(table.step.number) == motion.about and not table.hold:
        asked = _("Undo “{step}”?", step=_step_name(table, table.step))
        return joined((asked, _lines_at_stake(table, table.step)))
    return None


ACTIONS = {
    "undo": Action(_offers, _undo_or_propose, keeps_form=True),
    "undo-step": Action(_step_offers, _undo_or_propose, keeps_form=True),
}
QUESTIONS = {"undo": Question(_question, lambda draft, motion: _undo(draft, by=None))}
