"""The Joker. Whoever holds it is the Main Character's only player for the act."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, events, telling
from gloaming.games.in_my_shadow.pack import JOKER
from gloaming.games.in_my_shadow.state import Playing, State
from gloaming.kit import Circle, Context, Offer, Preference, Seat, Text, Typed, _

DECLINE = Preference("decline-joker", _("I would rather not be dealt the Main Character"))


def willing(seats: tuple[Seat, ...], ctx: Context) -> Seat:
    """Pick a holder, passing over those who have declined unless all have."""
    return ctx.random.choice([s for s in seats if not ctx.prefers(s, DECLINE.name)] or seats)


def may_enter(state: State, scene: Playing, seat: Seat) -> bool:
    """From the second act, up to and including the scene for which the Joker is laid."""
    return seat == state.holder and state.joker_unspent and state.act > 1 and not scene.entered


def may_read_note(state: State, seat: Seat) -> bool:
    """In the first act nobody plays the Main Character, but they may have left a note."""
    return seat == state.holder and state.joker_unspent and state.act == 1 and not state.note_read


def offers(state: State, scene: Playing, seat: Seat, circle: Circle) -> Iterator[Offer]:
    if seat != state.holder:
        return
    hint = "" if state.holder_known else _("Everyone will see who holds the Joker.")
    if scene.entered:
        yield Offer("exit", _("Leave the scene as the Main Character"), openly=True, exits=True)
    if may_enter(state, scene, seat):
        yield Offer("enter", _("Enter as the Main Character"), hint=hint, openly=True)
    if may_read_note(state, seat):
        least = 0 if circle.mode == "spoken" else 1
        prompt = _("The note, for everyone to read. Leave out how it was done")
        note = Text("note", prompt, min=least, max=2000, long=True)
        label = _("Read a note from the Main Character")
        yield Offer("read-note", label, (note,), hint=hint, openly=True)


def enter(state: State, scene: Playing, seat: Seat, ctx: Context) -> State:
    ctx.record(events.MainCharacterEntered(seat), by=seat)
    state = state.but(phase=scene.but(entered=True), holder_known=True)
    return casting.noting_who_appears(state, ctx.circle)


def leave(state: State, scene: Playing, seat: Seat, ctx: Context) -> State:
    ctx.record(events.MainCharacterLeft(), by=seat)
    return state.but(phase=scene.but(entered=False))


def read_note(state: State, seat: Seat, note: Typed | None, ctx: Context) -> State:
    ctx.record(events.NoteRead(), by=seat, typed=note)
    return state.but(note_read=True, holder_known=True)


def hand_on(state: State, holder: Seat, ctx: Context) -> State:
    """Give the holder's part to another, unseen, when the holder has left the table."""
    state = state.but(holder=holder, holder_known=False)
    if not isinstance(scene := state.phase, Playing):
        return state
    scene = scene.but(entered=False)
    state = state.but(phase=scene)
    return telling.name_teller(state, scene, JOKER, ctx) if scene.teller == JOKER else state
