"""The voices that a seat may write in: in this scene, and in the one that has just ended."""

from typing import NamedTuple

from gloaming.i18n import _
from gloaming.kit import Choice, Seat, Voice
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.memo import Memo
from gloaming.table.model.snapshot import PastScene, PastVoice
from gloaming.table.model.table import Table

TALK = Voice("talk", _("Out of character"))
_RECORD = Voice("record", _("What happened"))
_LABELS = {
    "narration": _("Narrate"),
    "secret": _("Reveal a secret"),
    "manifestation": _("Manifest"),
    "record": _RECORD.label,
    "talk": TALK.label,
}


class SceneVoice(NamedTuple):
    """A voice in one scene. A scene is known by the entry that ended the one before it."""

    scene: int
    voice: Voice
    joins: int = 0
    """The entry that ended the scene, if it is over."""

    @property
    def choice(self) -> Choice:
        return Choice(f"{self.scene}/{value_of(self.voice)}", self.voice.label)


def value_of(voice: Voice) -> str:
    return voice.manner if voice.speaker is None else f"{voice.manner}:{voice.speaker}"


def open_now(table: Table, seat: Seat) -> tuple[Voice, ...]:
    """List a seat's voices in the story, the most fitting first."""
    voices = table.rules.voices(seat) if table.in_play else ()
    if table.snapshot.mode == "spoken":
        return () if table.snapshot.status == "lobby" else (_RECORD, *voices)
    return tuple(sorted(voices, key=lambda voice: not voice.called_for))


def by_scene(table: Table, seat: Seat) -> tuple[SceneVoice, ...]:
    """List the voices that are open now, and then those in which the last scene ended."""
    snapshot, now = table.snapshot, open_now(table, seat)
    version = (now, snapshot.scene_ends, snapshot.past_scene, table.hold, table.circle)
    return table.memo.get(("by scene", seat), version, _by_scene, table, seat, now)


def _by_scene(table: Table, seat: Seat, now: tuple[Voice, ...]) -> tuple[SceneVoice, ...]:
    (earlier, latest), past = table.snapshot.scene_ends, table.snapshot.past_scene
    found = [SceneVoice(latest, voice) for voice in now]
    if past and past.ended == latest and not table.hold:
        found += (SceneVoice(earlier, _voice(table, v), latest) for v in past.voices.get(seat, ()))
    return tuple({each.choice.value: each for each in found}.values())


def _voice(table: Table, past: PastVoice) -> Voice:
    """A label holds a name, which could be struck, so none is stored."""
    name = table.circle.character(past.speaker or "", _("someone else"))
    if past.manner == "speech":
        return Voice(past.manner, _("Speak as {character}", character=name), past.speaker)
    if past.manner == "thought":
        return Voice(past.manner, _("Think as {character}", character=name), past.speaker)
    return Voice(past.manner, _LABELS[past.manner], past.speaker)


def at_the_end(draft: Draft) -> dict[Seat, tuple[PastVoice, ...]]:
    """Give each seat's voices as they were before this change, or before the hold that it ends."""
    table, snapshot = draft.before, draft.before.snapshot
    if table.hold:
        # The game has yet to be told of those who have left meanwhile.
        players = (
            p.but(presence="away") if p.presence == "vacant" else p for p in snapshot.players
        )
        unheld = snapshot.but(players=tuple(players), paused=False, roll_call=None, enough=1)
        table = table.but(snapshot=unheld, memo=Memo())
    return {
        seat: tuple(PastVoice(voice.manner, voice.speaker) for voice in open_now(table, seat))
        for seat in draft.before.circle.seats
    }


def remember_scene(draft: Draft) -> None:
    """Call it when a scene has ended, so that lines begun in it can still join it."""
    draft.update(past_scene=PastScene(draft.table.snapshot.scene_ends[1], at_the_end(draft)))


def line_in(voice: Voice, day: int, joins: int) -> events.Line:
    return events.LINES[voice.manner](voice.speaker, day, joins)
