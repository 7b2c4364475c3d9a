"""Lines and veils. Adding one is unsigned, and lifting one takes everyone's yes."""

from collections.abc import Iterable, Iterator

from gloaming import limits
from gloaming.i18n import _
from gloaming.kit import Choice, Move, Offer, Pick, Seat, Text
from gloaming.table.actions.base import Action, Question, UnsignedAction, text_of
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.refusal import Conflict
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest


def sorted_limits(texts: Iterable[str]) -> tuple[str, ...]:
    """Keep them sorted, since the order of arrival could tell whose is whose."""
    return tuple(sorted(set(texts), key=lambda text: (text.casefold(), text)))


def _add_offers(action: str, label: str, prompt: str) -> Iterator[Offer]:
    yield Offer(action, label, (Text("text", prompt, max=limits.LIMIT_TEXT),), lasting=True)


def _add_line_offers(table: Table) -> Iterator[Offer]:
    prompt = _("What must not be in the story at all")
    return _add_offers("add-line", _("Add a line"), prompt)


def _add_line(draft: Draft, move: Move) -> None:
    snapshot = draft.table.snapshot
    _set_limits(draft, (*snapshot.lines, text_of(move, "text")), snapshot.veils)


def _add_veil_offers(table: Table) -> Iterator[Offer]:
    prompt = _("What may happen, but only out of sight")
    return _add_offers("add-veil", _("Add a veil"), prompt)


def _add_veil(draft: Draft, move: Move) -> None:
    snapshot = draft.table.snapshot
    _set_limits(draft, snapshot.lines, (*snapshot.veils, text_of(move, "text")))


def _set_limits(draft: Draft, lines: Iterable[str], veils: Iterable[str]) -> None:
    snapshot, lines, veils = draft.table.snapshot, sorted_limits(lines), sorted_limits(veils)
    if max(len(lines), len(veils)) > limits.LIMITS_OF_A_KIND:
        message = _("That list is full. Press Pause, and tell the table what you need.")
        raise Conflict("too-many-limits", message)
    if (lines, veils) != (snapshot.lines, snapshot.veils):
        draft.update(lines=lines, veils=veils)
        draft.record(events.LimitsChanged())


def _by_id(table: Table) -> dict[str, str]:
    return {digest(text)[:8]: text for texts in table.lines_and_veils for text in texts}


def _upheld(table: Table) -> dict[str, int]:
    refusals = table.snapshot.lifts_refused.items()
    return {key: entry for key, entry in refusals if table.snapshot.is_in_this_scene(entry)}


def _lift_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    upheld = _upheld(table)
    choices = tuple(Choice(key, text) for key, text in _by_id(table).items() if key not in upheld)
    if seat in table.present and choices:
        hint = _(
            "Everyone is told that you asked. It goes only if every player says yes. After a no, "
            "nobody can ask again until a scene has ended."
        )
        which = Pick("limit", choices, _("Which"))
        yield Offer("lift", _("Ask to lift a line or a veil"), (which,), hint=hint, lasting=True)


def _propose_lift(draft: Draft, seat: Seat, move: Move) -> None:
    draft.propose("lift", seat, about=move.one("limit"))


def _lift_question(table: Table, motion: Motion) -> str | None:
    text = _by_id(table).get(motion.about)
    return text and _("Lift “{text}” from the lines and veils?", text=text)


def _lift(draft: Draft, motion: Motion) -> None:
    snapshot, lifted = draft.table.snapshot, {_by_id(draft.table)[motion.about]}
    _set_limits(draft, set(snapshot.lines) - lifted, set(snapshot.veils) - lifted)
    draft.erases = True


def _uphold(draft: Draft, motion: Motion) -> None:
    """A no stands for the scene, so that nobody is worn down by being asked again."""
    draft.update(lifts_refused={**_upheld(draft.table), motion.about: draft.table.snapshot.entries})


def drop_lifts(draft: Draft) -> None:
    """Call it when a player goes. Their going is not a yes, and their yes is not their heir's."""
    if any(motion.question == "lift" for motion in draft.table.snapshot.motions):
        draft.drop_motions(lambda motion: motion.question == "lift")
        draft.record(events.VoteLapsed("lift"))


ACTIONS: dict[str, Action | UnsignedAction] = {
    "add-line": UnsignedAction(_add_line_offers, _add_line),
    "add-veil": UnsignedAction(_add_veil_offers, _add_veil),
    "lift": Action(_lift_offers, _propose_lift, deliberate=True),
}
# One person's limit is not for a majority to overrule.
QUESTIONS = {
    "lift": Question(_lift_question, _lift, private=True, unanimous=True, if_defeated=_uphold)
}
