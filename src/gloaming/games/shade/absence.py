"""When a player is away or leaves."""

from collections.abc import Iterator

from gloaming.games.shade import draws, events, ghosts, scenes
from gloaming.games.shade.state import Draw, Imagining, Scene, State, Turn
from gloaming.kit import Circle, Context, Offer, SceneEnded, Seat, _


def covers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    name = circle.name(seat)
    match state.phase:
        case _ if ghosts.unattached(state):
            return
        case Imagining():
            yield Offer("begin", _("Begin without {player}", player=name))
        case Scene() as scene if scene.seat != seat:
            # Translators: "Seat" is a verb: make it sit down.
            yield Offer("sit", _("Seat {player}’s ghost", player=name))
        case Scene() as scene:
            if any(turn.type == scene.type for turn in state.agenda):
                yield Offer("defer", _("Come back to {player}’s scene later", player=name))
            yield Offer("skip", _("Skip {player}’s scene", player=name))
        case Draw() as draw if draw.drawer == seat:
            label = _("Have someone draw in {player}’s place", player=name)
            if not draws.replacements(state, draw, circle):
                label = _(
                    "Let chance draw for {player}, whose character is still responsible",
                    player=name,
                )
            yield Offer("replace-drawer", label)
        case Draw():
            yield Offer("leave-to-chance", _("Let chance pick who draws for {player}", player=name))


def defer(state: State, scene: Scene, ctx: Context) -> State:
    ctx.record(events.ScenePutOff(scene.seat, skipped=False))
    ctx.record(SceneEnded())
    ahead = sum(turn.type == scene.type for turn in state.agenda)
    agenda = (*state.agenda[:ahead], Turn(scene.type, scene.seat), *state.agenda[ahead:])
    return state.but(phase=None, agenda=agenda)


def skip(state: State, scene: Scene, ctx: Context) -> State:
    ctx.record(events.ScenePutOff(scene.seat, skipped=True))
    return scenes.end(state, scene, ctx)


def see_off(state: State, ctx: Context) -> State:
    """Take out whoever has left the table, with no death and no blame."""
    seats = ctx.circle.seats
    for life in state.lives:
        if life.fate != "left" and life.seat not in seats:
            ctx.record(events.CharacterLeft(life.seat))
            for ghost in state.ghosts_of(life.seat):
                state = state.with_life(ghost, haunts=None)
            state = state.with_life(life.seat, fate="left", haunts=None)

    phase = state.phase
    match phase:
        case Imagining() if state.first not in seats:
            phase = None
        case Draw(seat) if seat not in seats:
            phase = None
        case Draw(seat, drawer) if drawer and drawer not in seats:
            phase = Draw(seat)
        case Scene(seat=seat) if seat not in seats:
            ctx.record(SceneEnded())
            phase = None
        case Scene():
            for seat in ctx.circle.names.keys() - seats:
                phase = phase.seating(seat)
            phase = phase.but(owed=phase.owed if phase.owed in seats else None)
    return state.but(phase=phase, agenda=tuple(t for t in state.agenda if t.seat in seats))
