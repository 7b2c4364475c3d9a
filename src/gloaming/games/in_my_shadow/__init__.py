"""In My Shadow: five acts around a suicide, played with ordinary cards. An unofficial edition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgspec

from gloaming.games.in_my_shadow import (
    absence,
    acts,
    casting,
    events,
    options,
    pack,
    register,
    scenes,
    trade,
    view,
    voices,
)
from gloaming.games.in_my_shadow.about import ABOUT
from gloaming.games.in_my_shadow.state import (
    Choosing,
    Hand,
    Interval,
    Laying,
    Passing,
    Playing,
    State,
    Trading,
    Voting,
)
from gloaming.kit import (
    Card,
    Circle,
    Context,
    Deck,
    FormSheet,
    Game,
    Mode,
    Move,
    Offer,
    Option,
    Preference,
    Printable,
    Register,
    Seat,
    Setting,
    View,
    Voice,
    events_in,
)


class InMyShadow(Game[State]):
    about = ABOUT
    state = State
    events = events_in(events)
    preferences = (Preference(acts.DECLINE, "I would rather not be dealt the Main Character"),)

    def options(self, seats: int, mode: Mode) -> Sequence[Option]:
        return options.options(mode)

    def obstacle(self, seats: int, options: Mapping[str, Setting], deck: Deck) -> str | None:
        scenes, most = int(options["scenes_per_act"]), pack.MOST_CARDS // seats
        if scenes > most:
            return f"Two packs give {seats} players {most} scenes an act at most, not {scenes}."
        return None

    def advice(self, seats: int, options: Mapping[str, Setting]) -> str | None:
        if seats > 6:
            return "The game was written for up to six. With more, each scene has a lot to carry."
        return None

    def setup(self, first: Seat, options: Mapping[str, Setting], ctx: Context) -> State:
        trading: Trading = msgspec.convert(options["trading"], Trading)
        state = State(int(options["scenes_per_act"]), trading, director=first, phase=Choosing())
        by_hand = options["pick_cards"] and acts.surplus(state, ctx.circle)
        return state if by_hand else acts.deal(state, ctx)

    def offers(self, state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
        phase, hand = state.phase, state.hand(seat)
        if isinstance(phase, Choosing):
            yield from acts.choosing(state, seat, circle)
            return
        if hand:
            if isinstance(phase, Laying):
                yield from scenes.laying(state, hand, circle)
            elif isinstance(phase, Playing):
                yield from scenes.playing(state, phase, hand, circle)
            yield from trade.offers(state, hand, circle)
        if isinstance(phase, Laying | Playing):
            yield from casting.offers(state, seat, circle)
        if not isinstance(phase, Interval):
            yield acts.time_frame(state, seat)
        yield from register.offers(state, circle)

    def apply(self, state: State, seat: Seat, move: Move, ctx: Context) -> State:
        hand = state.hand(seat) or Hand(seat, ())
        match move.action, state.phase:
            case "leave-out", _:
                return acts.leave_out(state, seat, move.many("cards"), ctx)
            case "usual-deck", _:
                return acts.deal(state, ctx)
            case "time-frame", _:
                when = ctx.record(events.TimeFrameSet(), by=seat, typed=move.typed("when"))
                return state.but(time_frame=when)
            case "ask-trade", _:
                return trade.ask(state, seat, int(move.one("count")), ctx)
            case "vote-trade" | "against-trade", Voting() as voting:
                return trade.vote(state, voting, seat, move.one("answer") == "yes", ctx)
            case "pass", Passing() as passing:
                return trade.choose(state, passing, seat, move.many("cards"), ctx)
            case "lay", Laying() as scene:
                return scenes.lay(state, scene, hand, move.one("card"), ctx)
            case "lay-random", Laying() as scene:
                return scenes.lay(state, scene, hand, absence.random_card(hand, ctx), ctx)
            case "take-back", Laying() as scene:
                return scenes.take_back(state, scene, hand, ctx)
            case "queue" | "unqueue", _:
                return state.with_hand(hand.but(queued=move.one("card") or None))
            case "propose" | "cast" | "cast-new", (Laying() | Playing()) as scene:
                return casting.apply(state, scene, seat, move, ctx)
            case "begin-scene", Laying() as scene:
                return scenes.begin(state, scene, move.one("teller"), ctx)
            case "enter", Playing() as scene:
                return scenes.enter(state, scene, seat, ctx)
            case "exit", Playing() as scene:
                ctx.record(events.MainCharacterLeft(), by=seat)
                return state.but(phase=scene.but(entered=False))
            case "read-note", _:
                return scenes.read_note(state, seat, move.typed("note"), ctx)
            case "pass-chip", _:
                return absence.pass_chip(state, ctx)
            case "end-scene", _:
                return scenes.end(state, ctx)
        return register.apply(state, seat, move, ctx)

    def view(self, state: State, viewer: Seat | None, circle: Circle) -> View:
        return view.view(state, viewer, circle)

    def occasion(self, state: State) -> str:
        return f"{state.act}.{state.scene}"

    def adjust(self, state: State, ctx: Context) -> State:
        return absence.adjust(state, ctx)

    def covers(self, state: State, seat: Seat, circle: Circle) -> Iterable[Offer]:
        return absence.covers(state, seat, circle)

    def voices(self, state: State, seat: Seat, circle: Circle) -> Iterable[Voice]:
        return voices.voices(state, seat, circle)

    def characters(self, state: State, circle: Circle) -> Mapping[str, str]:
        return register.names(state, circle)

    def appendix(self, state: State, circle: Circle) -> Iterable[Register]:
        return (register.cast(state, circle),)

    def printables(self, deck: Deck) -> Sequence[Printable]:
        cards = (
            Card(face=card).name.capitalize() for card in pack.ONE_PACK if pack.is_picture(card)
        )
        columns = ("Card", "Who they are", "What we know")
        return (
            *super().printables(deck),
            FormSheet("The cast", columns, ("Main Character", *cards)),
        )

    def redeal(self, state: State, viewer: Seat | None, ctx: Context) -> State:
        unseen = [
            card
            for hand in state.hands
            for card in hand.cards
            if hand.seat != viewer and not (card == pack.JOKER and state.holder_known)
        ]
        swap = dict(zip(unseen, ctx.random.sample(unseen, len(unseen)), strict=True))

        def redealt(hand: Hand) -> Hand:
            cards = pack.in_order(swap.get(card, card) for card in hand.cards)
            return hand.but(cards=cards, queued=swap.get(hand.queued or "", hand.queued))

        hands, phase = tuple(map(redealt, state.hands)), state.phase
        if isinstance(phase, Passing):
            phase = phase.but(chosen=tuple(map(redealt, phase.chosen)))
        holder = next((hand.seat for hand in hands if pack.JOKER in hand.cards), state.holder)
        return state.but(hands=hands, phase=phase, holder=holder)

    def cards(self, state: State) -> Iterator[object]:
        yield from (card for card in (*pack.TWO_PACKS, pack.JOKER) if card not in state.deck)
        yield from (card for hand in state.hands for card in hand.cards)
        yield from (laid.card for laid in state.laid)
        yield from state.spent
