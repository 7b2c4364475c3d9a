"""Scenes: who directs, who may stand, and when it is over."""

from collections.abc import Iterator

from gloaming.games.shade import events, ghosts
from gloaming.games.shade.script import STAGE_TITLES
from gloaming.games.shade.state import Guest, Haunting, Scene, SceneType, State
from gloaming.kit import (
    Choice,
    Circle,
    Context,
    Move,
    Offer,
    Pick,
    SceneEnded,
    Seat,
    Text,
    Typed,
    _,
)


def begin(state: State, kind: SceneType, seat: Seat, ctx: Context) -> State:
    life, scene = state.life(seat), Scene(kind, seat)
    if kind == "death":
        scene = scene.but(owed=life.killer)
    elif kind == "fading":
        scene = scene.but(hauntings=tuple(Haunting(ghost) for ghost in state.ghosts_of(seat)))
    traits = () if kind == "epilogue" else life.hand
    ctx.record(events.SceneBegan(kind, seat, state.stage, traits))
    return state.but(phase=scene)


def end(state: State, scene: Scene, ctx: Context) -> State:
    if scene.type == "fading":
        ctx.record(events.SurvivorDied(scene.seat, state.ghosts_of(scene.seat)))
        state = state.with_life(scene.seat, fate="faded")
    ctx.record(SceneEnded())
    if scene.type == "death":
        state = ghosts.pass_on(state, scene.seat, ctx)
    return state.but(phase=None, drawn=None)


def offers(state: State, scene: Scene, seat: Seat, circle: Circle) -> Iterator[Offer]:
    if seat == scene.seat:
        match scene.type:
            case "life" | "death":
                yield from _directing(state, scene, circle)
            case "fading" if not scene.hauntings:
                yield Offer("end-scene", _("End the scene"), required=True, closes=True)
            case "epilogue":
                yield _epilogue(state, scene)
    yield from ghosts.offers(state, scene, seat, circle)
    if scene.guest(seat) or scene.haunting(seat):
        fading = scene.type == "fading"
        yield Offer(
            "sit",
            _("Sit down"),
            required=fading,
            closes=fading and len(scene.hauntings) == 1,
            exits=True,
        )


def _directing(state: State, scene: Scene, circle: Circle) -> Iterator[Offer]:
    seated = [
        seat
        for seat in circle.seats
        if seat not in (scene.seat, scene.owed, *circle.away)
        and not (scene.guest(seat) or scene.haunting(seat))
    ]
    if seated:
        as_themselves = tuple(Choice(seat, _as_invited(state, seat, circle)) for seat in seated)
        guest = Pick("guest", as_themselves)
        yield Offer("invite", _("Ask someone to stand"), (guest,), instant=True, on_seats=True)
        role = Text("role", _("The part"), min=0)
        anyone = Pick("guest", tuple(Choice(s, circle.name(s)) for s in seated), _("Played by"))
        yield Offer("invite-as", _("Give someone another part"), (anyone, role), instant=True)
    if scene.guests:
        standing = tuple(Choice(guest.seat, circle.name(guest.seat)) for guest in scene.guests)
        guest = Pick("guest", standing)
        yield Offer("dismiss", _("Ask someone to sit"), (guest,), instant=True, on_seats=True)
    if scene.owed:
        hint = _("The scene cannot end until they have shown their part in it.")
        label = _("Bring in {character}", character=circle.character(scene.owed))
        yield Offer("bring-in", label, required=True, hint=hint, at_seat=scene.owed)
    else:
        hint = _what_follows(state, circle)
        yield Offer("end-scene", _("End the scene"), required=True, hint=hint, closes=True)


def _what_follows(state: State, circle: Circle) -> str:
    """Chance may come at once, and no undo crosses it."""
    if state.agenda and state.agenda[0].type == "draw":
        return _("A draw comes next, and cannot be undone.")
    if not state.agenda and any(state.find(seat) is None for seat in circle.seats):
        return _("If a newcomer is dealt in next, ending this scene cannot be undone.")
    return ""


def _as_invited(state: State, seat: Seat, circle: Circle) -> str:
    player, character = circle.name(seat), circle.character(seat)
    if seat not in state.living:
        return _("{player}, in another part", player=player)
    if character == player:
        return player
    return _("{player}, as {character}", player=player, character=character)


def _epilogue(state: State, scene: Scene) -> Offer:
    if scene.stage:
        return Offer("end-scene", _("End the epilogue"), required=True, closes=True)
    last = state.life(scene.seat).died or state.stage
    stages = tuple(Choice(str(n), STAGE_TITLES[n - 1]) for n in range(1, last + 1))
    return Offer(
        "set-epilogue", _("When is it set?"), (Pick("stage", stages),), required=True, instant=True
    )


def apply(state: State, scene: Scene, seat: Seat, move: Move, ctx: Context) -> State:
    match move.action:
        case "invite":
            guest = move.one("guest")
            return _invite(state, scene, guest, guest not in state.living, None, ctx)
        case "invite-as":
            return _invite(state, scene, move.one("guest"), True, move.typed("role"), ctx)
        case "bring-in" if scene.owed:
            return _invite(state, scene.but(owed=None), scene.owed, False, None, ctx)
        case "dismiss":
            guest = move.one("guest")
            ctx.record(events.SatDown(guest), by=seat)
            guests = tuple(each for each in scene.guests if each.seat != guest)
            return state.but(phase=scene.but(guests=guests))
        case "sit":
            ctx.record(events.SatDown(seat), by=seat)
            scene = scene.seating(seat)
            if scene.type == "fading" and not scene.hauntings:
                return end(state, scene, ctx)
            return state.but(phase=scene)
        case "manifest" | "bring-extra" | "send-off":
            return ghosts.apply(state, scene, seat, move, ctx)
        case "set-epilogue":
            stage = int(move.one("stage"))
            ctx.record(events.EpilogueSet(seat, stage, state.life(seat).held_in(stage)), by=seat)
            return state.but(phase=scene.but(stage=stage))
        case "end-scene":
            return end(state, scene, ctx)
    raise ValueError(f"{move.action} is not a move in a scene")


def _invite(
    state: State, scene: Scene, seat: Seat, extra: bool, role: Typed | None, ctx: Context
) -> State:
    as_ghost = not extra and seat in state.ghosts
    invitation = events.GuestInvited(scene.seat, seat, extra, named=bool(role), ghost=as_ghost)
    words = ctx.record(invitation, by=scene.seat, typed=role)
    invited = state.life(scene.seat).guests
    if scene.type == "life" and seat not in invited:
        state = state.with_life(scene.seat, guests=(*invited, seat))
    guest = Guest(seat, extra, words if role else None)
    return state.but(phase=scene.but(guests=(*scene.guests, guest)))
