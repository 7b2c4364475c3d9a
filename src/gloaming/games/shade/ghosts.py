"""Ghosts: whom they haunt, and what they may do in that person's scenes."""

from collections.abc import Iterator

from gloaming.games.shade import events
from gloaming.games.shade.cards import shown
from gloaming.games.shade.state import Haunting, Scene, State
from gloaming.kit import Choice, Circle, Context, Move, Offer, Pick, Seat, Text, _


def may_haunt(state: State, scene: Scene, seat: Seat) -> bool:
    return scene.type != "epilogue" and seat in state.ghosts_of(scene.seat)


def offers(state: State, scene: Scene, seat: Seat, circle: Circle) -> Iterator[Offer]:
    if not may_haunt(state, scene, seat):
        return
    cards = shown(state.life(seat).hand, circle, "bottom")
    ability = Pick("ability", tuple(Choice(str(card.index), card.bottom, card) for card in cards))
    yield Offer("manifest", _("Tap one to manifest"), (ability,), place="hand", instant=True)
    haunting = scene.haunting(seat)
    if haunting and haunting.extra:
        yield Offer("send-off", _("Let your living person leave"), exits=True)
    else:
        who = Text("role", _("Who they are: anyone living, but never your own character"), min=0)
        yield Offer("bring-extra", _("Bring in a living person"), (who,))


def apply(state: State, scene: Scene, seat: Seat, move: Move, ctx: Context) -> State:
    """Whatever a ghost does, it stands to do it."""
    if move.action == "manifest":
        ctx.record(events.GhostManifested(seat, int(move.one("ability"))), by=seat)
        haunting = scene.haunting(seat) or Haunting(seat)
    elif move.action == "bring-extra":
        role = move.typed("role")
        words = ctx.record(events.ExtraBroughtIn(seat, named=bool(role)), by=seat, typed=role)
        haunting = Haunting(seat, extra=True, role=words if role else None)
    else:
        ctx.record(events.ExtraLeft(seat), by=seat)
        haunting = Haunting(seat)
    others = (each for each in scene.hauntings if each.seat != seat)
    return state.but(phase=scene.but(hauntings=(*others, haunting)))


def pass_on(state: State, victim: Seat, ctx: Context) -> State:
    """The victim, and every ghost that haunted them, goes to whoever was responsible."""
    killer = state.life(victim).killer
    for ghost in (victim, *state.ghosts_of(victim)):
        if killer and killer in state.living:
            ctx.record(events.HauntingBegan(ghost, killer, first=ghost == victim))
            state = state.with_haunting(ghost, killer)
        else:
            state = state.with_life(ghost, haunts=None)
    return state


def unattached(state: State) -> tuple[Seat, ...]:
    """Ghosts whose hauntee has left the table, and who must choose another before play goes on."""
    phase = state.phase
    dying = phase.seat if isinstance(phase, Scene) and phase.type == "death" else None
    due = {turn.seat for turn in state.agenda if turn.type == "death"}
    return tuple(
        life.seat
        for life in state.lives
        if life.fate == "ghost" and not life.haunts and life.seat not in (dying, *due)
        if state.living and state.part != "epilogues"
    )


def choosing(state: State, circle: Circle) -> Offer:
    living = Pick("seat", tuple(Choice(seat, circle.name(seat)) for seat in state.living))
    return Offer(
        "haunt", _("Whom do you haunt?"), (living,), required=True, instant=True, on_seats=True
    )


def attach(state: State, ghost: Seat, hauntee: Seat, ctx: Context) -> State:
    ctx.record(events.HauntingBegan(ghost, hauntee, first=not state.life(ghost).haunted), by=ghost)
    return state.with_haunting(ghost, hauntee)
