"""Adding a line to the story, in one of the voices that the moment allows."""

from collections.abc import Iterator
from functools import lru_cache

from gloaming import limits
from gloaming.kit import Choice, Move, Offer, Pick, Seat, Text, Voice, listed
from gloaming.kit.offers import EntryField
from gloaming.table.actions.base import Action
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.refusal import Illegal
from gloaming.table.model.table import Table

_RECORD = Voice("record", "What happened")
_TALK = Voice("talk", "Out of character")
_TEXT = Text("text", "Your words", max=limits.LINE, long=True)


def _voices(table: Table, seat: Seat) -> tuple[Voice, ...]:
    """List a seat's voices. The first is used when none is chosen."""
    voices = table.rules.voices(seat) if table.in_play else ()
    if table.snapshot.mode == "spoken":
        return (_TALK,) if table.snapshot.status == "lobby" else (_RECORD, *voices, _TALK)
    return (*sorted(voices, key=lambda voice: not voice.called_for), _TALK)


def _value(voice: Voice) -> str:
    return voice.manner if voice.speaker is None else f"{voice.manner}:{voice.speaker}"


@lru_cache(maxsize=512)
def _offer(voices: tuple[Voice, ...]) -> Offer:
    choices = {_value(voice): Choice(_value(voice), voice.label) for voice in voices}
    pick = Pick(
        "voice", tuple(choices.values()), "How you write", min=0, suggested=(_value(voices[0]),)
    )
    called = dict.fromkeys(voice.manner for voice in voices if voice.called_for)
    words = (f"a {each}" if each in ("secret", "manifestation") else each for each in called)
    hint = f"This moment calls for {listed(words)}." if called else ""
    return Offer("say", "Add", (_TEXT, pick), hint=hint)


def _say(draft: Draft, seat: Seat, move: Move) -> None:
    voices = _voices(draft.table, seat)
    voice = next((each for each in voices if _value(each) == move.one("voice")), voices[0])
    entry = draft.record(events.LINES[voice.manner](voice.speaker), seat, move._texts["text"])
    if voice is not _TALK:
        draft.update_player(seat, last_line=entry.id)


def _correcting(table: Table, seat: Seat) -> Iterator[Offer]:
    yield Offer("correct", "Correct my line", (EntryField("entry"), _TEXT), lasting=True)


def _correct(draft: Draft, seat: Seat, move: Move) -> None:
    entry = draft.named
    if not (entry and entry.seat == seat and isinstance(entry.event, events.Line)):
        raise Illegal("not-your-line", "You can correct only a line that you wrote.")
    if entry.struck or entry.undone:
        raise Illegal("line-gone", "That line is no longer in the story.")
    draft.retexted[entry.id] = move._texts["text"]
    draft.erases = True
    draft.new_edition()


ACTIONS = {
    "say": Action(lambda table, seat: (_offer(_voices(table, seat)),), _say),
    "correct": Action(_correcting, _correct),
}
