"""When a player is away, or leaves."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import acts, events, joker, scenes, trade
from gloaming.games.in_my_shadow.pack import JOKER
from gloaming.games.in_my_shadow.state import (
    Choosing,
    Hand,
    Interval,
    Laying,
    Passing,
    Playing,
    State,
    Voting,
)
from gloaming.kit import Circle, Context, Offer, Seat, _


def covers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    name = circle.name(seat)
    match state.phase:
        case Choosing():
            yield Offer("usual-deck", _("Deal the usual cards"))
        case Voting():
            yield Offer("against-trade", _("Count {player} as against the trade", player=name))
        case Laying() if seat in state.yet_to_lay:
            yield Offer("lay-random", _("Lay a random card for {player}", player=name))
        case Laying() | Playing():
            if len(state.hands) > 1:
                yield Offer("pass-chip", _("Pass on {player}’s turn as director", player=name))
            if isinstance(state.phase, Playing):
                yield Offer("end-scene", _("End {player}’s scene", player=name))


def random_card(hand: Hand, ctx: Context) -> str:
    """The Joker is laid for someone only when it is their last card."""
    return ctx.random.choice([card for card in hand.cards if card != JOKER] or hand.cards)


def pass_chip(state: State, ctx: Context) -> State:
    present = [seat for seat in state.players if seat not in (*ctx.circle.away, state.director)]
    director = ctx.circle.left_of(state.director, present or state.players)
    ctx.record(events.ChipPassed(director))
    return state.but(director=director)


def adjust(state: State, ctx: Context) -> State:
    seats = ctx.circle.seats
    match state.phase:
        case Interval():
            return acts.deal(state, ctx)
        case Choosing() if not acts.surplus(state, ctx.circle):
            return acts.deal(state, ctx)
        case Choosing():
            return state.but(director=ctx.circle.leftwards(state.director, seats)[0])
        case Laying(roles=roles) | Playing(roles=roles):
            parts = tuple(role for role in roles if role.actor in (*seats, None))
            state = state.but(phase=state.phase.but(roles=parts))

    for hand in state.hands:
        if hand.seat not in seats:
            state = _retire(state, hand, ctx)
    if not state.hands:
        playing = isinstance(state.phase, Playing)
        return scenes.end(state, ctx) if playing else acts.end_act(state, ctx)
    if state.holder not in seats:
        # The Joker was past swapping, but someone may still have to tell the secrets.
        state = joker.hand_on(state, joker.willing(state.players, ctx), ctx)
    if state.director not in seats:
        state = pass_chip(state, ctx)
    return trade.settle(state, ctx)


def _retire(state: State, hand: Hand, ctx: Context) -> State:
    """Put a hand away, swapping its Joker unseen for a card from another."""
    cards, phase = hand.cards, state.phase
    if isinstance(phase, Laying):
        cards += tuple(laid.card for laid in phase.cards if laid.seat == hand.seat)
        phase = phase.but(cards=tuple(laid for laid in phase.cards if laid.seat != hand.seat))
    elif isinstance(phase, Passing):
        # Everyone chooses afresh, whether or not a Joker moves, so that this tells nothing.
        phase = Passing(phase.count)
    state = state.but(phase=phase, hands=tuple(h for h in state.hands if h.seat != hand.seat))

    staying = tuple(h.seat for h in state.hands if h.cards and h.seat in ctx.circle.seats)
    if JOKER in cards and staying and (heir := state.hand(joker.willing(staying, ctx))):
        swapped = ctx.random.choice([c for c in heir.cards if c != heir.queued] or heir.cards)
        cards = tuple(swapped if card == JOKER else card for card in cards)
        state = joker.hand_on(state.with_hand(heir.without(swapped).plus(JOKER)), heir.seat, ctx)
    return state.but(spent=(*state.spent, *cards))
