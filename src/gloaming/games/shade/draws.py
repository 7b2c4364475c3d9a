"""The draw after each stage: who may make it, and what it takes."""

from collections.abc import Container, Iterator

from gloaming.games.shade import events
from gloaming.games.shade.state import Draw, Drawn, Loss, Scene, State, Turn
from gloaming.kit import Card, Choice, Circle, Context, Move, Offer, Pick, Seat, _

DRAW_FOR_ME = "draw-for-me"


def able(state: State, owner: Seat) -> tuple[Seat, ...]:
    """Someone else who is alive at this instant, unless nobody else is."""
    return tuple(seat for seat in state.living if seat != owner) or state.ghosts


def invited(state: State, owner: Seat) -> tuple[Seat, ...]:
    """The living guests of the owner's scene. If there are any, the drawer is one of them."""
    living = state.living
    return tuple(seat for seat in state.life(owner).guests if seat in living)


def candidates(state: State, owner: Seat) -> tuple[Seat, ...]:
    return invited(state, owner) or able(state, owner)


def hand_size(state: State, owner: Seat) -> int:
    return len(state.life(owner).hand) + state.death_in_hand


def offers(state: State, draw: Draw, seat: Seat, circle: Circle) -> Iterator[Offer]:
    owner = circle.name(draw.seat)
    if seat == draw.drawer:
        places = range(1, hand_size(state, draw.seat) + 1)
        backs = tuple(Choice(str(n), _("Card {number}", number=n), Card()) for n in places)
        label = _("Draw from {player}’s hand", player=owner)
        card, hint = Pick("card", backs), _("A draw cannot be undone.")
        yield Offer("draw", label, (card,), required=True, hint=hint, place="draw", instant=True)
    elif draw.drawer:
        return
    elif guests := invited(state, draw.seat):
        if seat == draw.seat:
            who = (_pick("drawer", guests, circle),)
            label = _("Who draws your card?")
            yield Offer("choose-drawer", label, who, required=True, instant=True, on_seats=True)
    elif seat == draw.seat:
        yield Offer("leave-to-chance", _("Let chance pick who draws"), required=True)
    elif seat in able(state, draw.seat):
        yield Offer("volunteer", _("Offer to draw"))


def preparations(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    """What an owner may put right or settle between their scene and their draw."""
    drawing = isinstance(state.phase, Draw) and state.phase.seat == seat
    waiting = Turn("draw", seat) in state.agenda and Turn("life", seat) not in state.agenda
    directing = isinstance(state.phase, Scene) and state.phase.seat == seat
    if not (drawing or waiting) or directing:
        return
    guests = invited(state, seat)
    if others := tuple(other for other in state.living if other not in (seat, *guests)):
        label = _("Add a guest who was in your scene")
        yield Offer("add-guest", label, (_pick("guest", others, circle),), place="more")
    if waiting and len(guests) > 1 and circle.mode != "spoken" and not state.life(seat).drawer:
        who = (_pick("drawer", guests, circle),)
        yield Offer("choose-ahead", _("Choose now who will draw your card"), who)


def _pick(name: str, seats: tuple[Seat, ...], circle: Circle) -> Pick:
    return Pick(name, tuple(Choice(seat, circle.name(seat)) for seat in seats), _("Who"))


def add_guest(state: State, owner: Seat, guest: Seat, ctx: Context) -> State:
    ctx.record(events.GuestInvited(owner, guest, late=True), by=owner)
    state = state.with_life(owner, guests=(*state.life(owner).guests, guest), drawer=None)
    if isinstance(state.phase, Draw) and state.phase.seat == owner:
        return state.but(phase=Draw(owner))
    return state


def choose_ahead(state: State, owner: Seat, drawer: Seat, ctx: Context) -> State:
    ctx.record(events.DrawerChosen(owner, drawer), by=owner)
    return state.with_life(owner, drawer=drawer)


def apply(state: State, draw: Draw, seat: Seat, move: Move, ctx: Context) -> State:
    match move.action:
        case "draw":
            # Which back was tapped does not matter: the backs carry no identity.
            return _draw(state, draw, ctx)
        case "choose-drawer":
            drawer = move.one("drawer")
        case "volunteer":
            drawer = seat
        case "leave-to-chance":
            pool = candidates(state, draw.seat)
            drawer = ctx.random.choice(_without(pool, ctx.circle.away) or pool)
        case "replace-drawer":
            if not (pool := replacements(state, draw, ctx.circle)):
                return _draw(state, draw, ctx)
            drawer = ctx.random.choice(pool)
        case _:
            raise ValueError(f"{move.action} is not a move in a draw")
    ctx.record(events.DrawerChosen(draw.seat, drawer), by=seat)
    return state.but(phase=draw.but(drawer=drawer))


def replacements(state: State, draw: Draw, circle: Circle) -> tuple[Seat, ...]:
    """Those who are here to draw in the place of one who is not."""
    absent = {draw.drawer, *circle.away}
    guests = _without(candidates(state, draw.seat), absent)
    return guests or _without(able(state, draw.seat), absent)


def _without(seats: tuple[Seat, ...], absent: Container[Seat | None]) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat not in absent)


def hasten(state: State, draw: Draw, ctx: Context) -> State:
    """Do whatever part of a draw needs no tap."""
    if draw.drawer is None:
        pool, ahead = candidates(state, draw.seat), state.life(draw.seat).drawer
        if not pool:
            return _draw(state, draw, ctx)
        if ahead in pool or len(pool) == 1:
            draw = draw.but(drawer=ahead if ahead in pool else pool[0])
    if draw.drawer and ctx.prefers(draw.drawer, DRAW_FOR_ME):
        return _draw(state, draw, ctx)
    return state.but(phase=draw)


def _draw(state: State, draw: Draw, ctx: Context) -> State:
    life = state.life(draw.seat)
    # With nobody left to be responsible, nobody can die.
    death = [None] if state.death_in_hand and draw.drawer else []
    card = ctx.random.choice([*life.hand, *death])
    ctx.record(events.CardDrawn(life.seat, draw.drawer, card, state.stage), by=draw.drawer)
    state = state.but(phase=None, drawn=Drawn(life.seat, card))
    if card is None:
        state = state.with_life(life.seat, fate="ghost", died=state.stage, killer=draw.drawer)
        return state.but(agenda=(Turn("death", life.seat), *state.agenda))
    hand = tuple(other for other in life.hand if other != card)
    return state.with_life(life.seat, hand=hand, lost=(*life.lost, Loss(card, state.stage)))
