"""What an author may do to a line of their own: correct it, change its voice, take it back."""

from collections.abc import Iterator

from gloaming.i18n import _
from gloaming.kit import Choice, Move, Offer, Pick, Prose, Seat, Voice
from gloaming.kit.offers import EntryField
from gloaming.table.actions import voices
from gloaming.table.actions.base import Action, text_of
from gloaming.table.actions.writing import TEXT, VOICE_CLOSED
from gloaming.table.model import story
from gloaming.table.model.change import Span
from gloaming.table.model.draft import Draft
from gloaming.table.model.events import Line, Talk
from gloaming.table.model.refusal import Illegal
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

_ENTRY = EntryField("entry")
_TALK = Choice("talk", voices.TALK.label)


def is_prose(entry: Entry) -> bool:
    return isinstance(entry.event, Line | Prose)


def _own_line(draft: Draft, seat: Seat, refusal: str) -> tuple[Entry, Line]:
    entry = draft.named_entry
    if not (entry and entry.seat == seat and isinstance(entry.event, Line)):
        raise Illegal("not-your-line", refusal)
    if entry.struck:
        raise Illegal("line-gone", _("That line has been struck, for good."))
    return entry, entry.event


def _correct(draft: Draft, seat: Seat, move: Move) -> None:
    entry, text = draft.named_entry, text_of(move, "text")
    if not (entry and entry.seat == seat and is_prose(entry)):
        raise Illegal("not-your-line", _("You can correct only a line that you wrote."))
    if entry.struck or entry.undone:
        raise Illegal("line-gone", _("That line is no longer in the story."))
    draft.new_texts[entry.id] = text
    if not isinstance(entry.event, Line):
        draft.update_table(texts={**draft.table.texts, entry.id: text})
    draft.erases = True
    draft.new_edition()


def voices_for(table: Table, entry: Entry) -> dict[Choice, Voice]:
    """Give the voices of a line's own scene, if that is this one or the last.

    Talk is among them only then, or the line could not come back into the story.
    """
    assert entry.seat
    place, (earlier, latest) = story.place_of(entry), table.snapshot.scene_ends
    scene, end = (latest, table.snapshot.entries) if place > latest else (earlier, latest)
    # A remark made between two scenes belongs to neither.
    early = any(each.event.style == "scene" and place < each.id <= end for each in table.recent)
    found = () if early or place <= scene else voices.by_scene(table, entry.seat)
    own = {each.choice: each.voice for each in found if each.scene == scene}
    return own and own | {_TALK: voices.TALK}


def _revoice_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    choices = (*(each.choice for each in voices.by_scene(table, seat)), _TALK)
    pick = Pick("voice", choices, _("Its voice"))
    yield Offer("revoice", _("Change its voice"), (_ENTRY, pick), lasting=True)


def _revoice(draft: Draft, seat: Seat, move: Move) -> None:
    entry, line = _own_line(draft, seat, _("You can change only a line that you wrote."))
    if entry.undone:
        raise Illegal("line-gone", _("That line is no longer in the story."))
    allowed = {choice.value: voice for choice, voice in voices_for(draft.table, entry).items()}
    if (voice := allowed.get(move.one("voice"))) is None:
        raise Illegal("other-scene", _("That voice is not open in that line’s scene."))
    event = draft.new_events[entry.id] = voices.line_in(voice, line.day, line.joins)
    _count_as_written(draft, entry.but(event=event))
    draft.new_edition()


def _count_as_written(draft: Draft, entry: Entry) -> None:
    """Others cannot then undo its scene without asking."""
    assert entry.seat
    if not story.is_late(entry) and not isinstance(entry.event, Talk):
        latest = max(draft.table.player(entry.seat).last_line, entry.id)
        draft.update_player(entry.seat, last_line=latest)


def take_back(draft: Draft, seat: Seat, line: int) -> None:
    player = draft.table.player(seat)
    draft.set_aside.append(Span(line, line))
    # `last_line` stays: the seat's earlier lines must still keep others from undoing alone.
    if line == player.last_line:
        draft.update(moved=max(line, draft.table.snapshot.moved))
    if line == player.last_sent:
        draft.update_player(seat, last_sent=0)
    draft.new_edition()


def _take_back(draft: Draft, seat: Seat, move: Move) -> None:
    entry, _line = _own_line(draft, seat, _("You can take back only a line that you wrote."))
    if not entry.undone:
        take_back(draft, seat, entry.id)


def _put_back(draft: Draft, seat: Seat, move: Move) -> None:
    entry, _line = _own_line(draft, seat, _("You can put back only a line that you wrote."))
    if entry.undone:
        draft.put_back.append(entry.id)
        _count_as_written(draft, entry)
        draft.update_player(seat, last_sent=max(draft.table.player(seat).last_sent, entry.id))
        draft.new_edition()


_CORRECT = Offer("correct", _("Correct my line"), (_ENTRY, TEXT), lasting=True)
_SET_ASIDE = _("It leaves the story and the book, and is set aside. You can put it back.")
_TAKE_BACK = Offer("take-back-line", _("Take it back"), (_ENTRY,), hint=_SET_ASIDE, lasting=True)
_PUT_BACK = Offer("put-back", _("Put it back in the story"), (_ENTRY,), lasting=True)

ACTIONS = {
    "correct": Action(lambda table, seat: (_CORRECT,), _correct, entry_field=_ENTRY),
    "revoice": Action(_revoice_offers, _revoice, entry_field=_ENTRY, choice_closed=VOICE_CLOSED),
    "take-back-line": Action(lambda table, seat: (_TAKE_BACK,), _take_back, entry_field=_ENTRY),
    "put-back": Action(lambda table, seat: (_PUT_BACK,), _put_back, entry_field=_ENTRY),
}
