"""Scenes: who may stand, who may haunt, and when it is over."""

from collections.abc import Iterator

from gloaming.games.shade import events
from gloaming.games.shade.cards import shown
from gloaming.games.shade.state import (
    OLD_AGE,
    Guest,
    Haunting,
    Scene,
    SceneType,
    State,
    stage_name,
)
from gloaming.kit import Choice, Circle, Context, Move, Offer, Pick, SceneEnded, Seat, Text, Typed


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
        state = _pass_on_ghosts(state, scene.seat, ctx)
    return state.but(phase=None, drawn=None)


def _pass_on_ghosts(state: State, victim: Seat, ctx: Context) -> State:
    """The victim, and every ghost that haunted them, goes to whoever was responsible."""
    killer = state.life(victim).killer
    for ghost in (victim, *state.ghosts_of(victim)):
        if killer and killer in state.living:
            ctx.record(events.HauntingBegan(ghost, killer))
            state = state.with_haunting(ghost, killer)
        else:
            state = state.with_life(ghost, haunts=None)
    return state


def may_haunt(state: State, scene: Scene, seat: Seat) -> bool:
    return scene.type != "epilogue" and seat in state.ghosts_of(scene.seat)


def offers(state: State, scene: Scene, seat: Seat, circle: Circle) -> Iterator[Offer]:
    if seat == scene.seat:
        match scene.type:
            case "life" | "death":
                yield from _directing(state, scene, circle)
            case "fading" if not scene.hauntings:
                yield Offer("end-scene", "End the scene", required=True, closes=True)
            case "epilogue":
                yield _epilogue(state, scene)
    if may_haunt(state, scene, seat):
        yield from _haunting(state, scene, seat, circle)
    if scene.guest(seat) or scene.haunting(seat):
        fading = scene.type == "fading"
        yield Offer("sit", "Sit down", required=fading, closes=fading and len(scene.hauntings) == 1)


def _directing(state: State, scene: Scene, circle: Circle) -> Iterator[Offer]:
    seated = [
        seat
        for seat in circle.seats
        if seat not in (scene.seat, scene.owed, *circle.away)
        and not (scene.guest(seat) or scene.haunting(seat))
    ]
    if seated:
        living = state.living
        as_themselves = tuple(
            Choice(seat, circle.name(seat) + ("" if seat in living else ", in another part"))
            for seat in seated
        )
        yield Offer("invite", "Ask someone to stand", (Pick("guest", as_themselves),), instant=True)
        role = Text("role", "The part", min=0)
        anyone = Pick("guest", tuple(Choice(s, circle.name(s)) for s in seated), "Played by")
        yield Offer("invite-as", "Give someone another part", (anyone, role), instant=True)
    if scene.guests:
        standing = tuple(Choice(guest.seat, circle.name(guest.seat)) for guest in scene.guests)
        yield Offer("dismiss", "Ask someone to sit", (Pick("guest", standing),), instant=True)
    if scene.owed:
        hint = "The scene cannot end until they have shown their part in it."
        yield Offer("bring-in", f"Bring in {circle.name(scene.owed)}", required=True, hint=hint)
    else:
        yield Offer("end-scene", "End the scene", required=True, closes=True)


def _haunting(state: State, scene: Scene, seat: Seat, circle: Circle) -> Iterator[Offer]:
    cards = shown(state.life(seat).hand, circle, "bottom")
    ability = Pick("ability", tuple(Choice(str(card.index), card.bottom, card) for card in cards))
    yield Offer("manifest", "Tap one to manifest", (ability,), place="hand", instant=True)
    haunting = scene.haunting(seat)
    if haunting and haunting.extra:
        yield Offer("send-off", "Let your living person leave")
    else:
        who = Text("role", "Who they are: anyone living, but never your own character", min=0)
        yield Offer("bring-extra", "Bring in a living person", (who,))


def _epilogue(state: State, scene: Scene) -> Offer:
    if scene.stage:
        return Offer("end-scene", "End the epilogue", required=True, closes=True)
    last = state.life(scene.seat).died or OLD_AGE
    stages = tuple(Choice(str(n), stage_name(n).capitalize()) for n in range(1, last + 1))
    return Offer(
        "set-epilogue", "When is it set?", (Pick("stage", stages),), required=True, instant=True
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
        case "manifest":
            ctx.record(events.GhostManifested(seat, int(move.one("ability"))), by=seat)
            return _stand(state, scene, scene.haunting(seat) or Haunting(seat))
        case "bring-extra":
            role = move.typed("role")
            words = ctx.record(events.ExtraBroughtIn(seat, named=bool(role)), by=seat, typed=role)
            return _stand(state, scene, Haunting(seat, extra=True, role=words if role else None))
        case "send-off":
            ctx.record(events.ExtraLeft(seat), by=seat)
            return _stand(state, scene, Haunting(seat))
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
    invitation = events.GuestInvited(scene.seat, seat, extra, named=bool(role))
    words = ctx.record(invitation, by=scene.seat, typed=role)
    invited = state.life(scene.seat).guests
    if scene.type == "life" and seat not in invited:
        state = state.with_life(scene.seat, guests=(*invited, seat))
    guest = Guest(seat, extra, words if role else None)
    return state.but(phase=scene.but(guests=(*scene.guests, guest)))


def _stand(state: State, scene: Scene, haunting: Haunting) -> State:
    others = (each for each in scene.hauntings if each.seat != haunting.seat)
    return state.but(phase=scene.but(hauntings=(*others, haunting)))
