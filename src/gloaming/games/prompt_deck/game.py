"""The game, as the table meets it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from gloaming.games.prompt_deck import events, faces, parts, secrets, turns, views
from gloaming.games.prompt_deck.about import ABOUT, about_deck
from gloaming.games.prompt_deck.dealing import lay_out
from gloaming.games.prompt_deck.running_order import steps
from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.games.prompt_deck.state import State
from gloaming.kit import (
    Card,
    CardSheets,
    Circle,
    Context,
    Deck,
    Move,
    Offer,
    Printable,
    PrivateView,
    ReferenceSheet,
    Seat,
    Setting,
    TwoPartGame,
    View,
    Voice,
    _,
    events_in,
)


class PromptDeck(TwoPartGame[State]):
    about = ABOUT
    state = State
    events = events_in(events)
    deck_format = PromptSheet()

    def obstacle(self, seats: int, options: Mapping[str, Setting], deck: Deck) -> str | None:
        played = {pile for step in steps(deck) if step.turns != 0 for pile in step.piles}
        has_cards = any(card.pile in played and not card.struck for card in deck.cards)
        return None if has_cards else _("This deck has no cards left to play.")

    def setup(self, first: Seat, options: Mapping[str, Setting], ctx: Context) -> State:
        # The order is settled now, so that every later step but a secret one can be undone.
        return turns.show(lay_out(ctx.circle.deck, first, ctx.random), ctx)

    def offers(self, state: State, seat: Seat, circle: Circle) -> Iterable[Offer]:
        if state.over:
            return ()
        return *turns.offers(state, seat, circle), *secrets.offers(state, seat, circle)

    def apply(self, state: State, seat: Seat, move: Move, ctx: Context) -> State:
        circle = ctx.circle
        match move.action:
            case "pass":
                return turns.pass_on(state, ctx, by=seat)
            case "turn":
                return turns.turn_over(state, ctx)
            case "choose":
                return turns.choose(state, int(move.one("card")), ctx)
            case "change":
                return parts.change(state, int(move.one("card")), ctx)
            case "look":
                return state.but(looking=(*state.looking, seat))
            case "looked":
                return turns.end_deal(state.but(heard=(*state.heard, seat)), ctx)
            case "reveal":
                return secrets.reveal(state, seat, int(move.one("card")), ctx)
            case "skip-to-last":
                last = state.last_position(circle)
                return turns.draw(state, last, state.next_holder(circle), ctx)
        return turns.finish_turn(state, ctx)

    def public_view(self, state: State, circle: Circle) -> View:
        return views.public(state, circle)

    def private_view(self, state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
        return views.private(state, viewer, circle)

    def occasion(self, state: State) -> str:
        # A card for everyone is a new turn in each hand. A deal is one turn for them all.
        answers = len(state.heard) if state.position not in state.deals else 0
        return f"card-{state.position}" + (f"-{answers}" if answers else "")

    def adjust(self, state: State, ctx: Context) -> State:
        return state if state.over else turns.follow_seats(secrets.follow_seats(state, ctx), ctx)

    def covers(self, state: State, seat: Seat, circle: Circle) -> Iterable[Offer]:
        return () if state.over else turns.covers(state, seat, circle)

    def replace_card(self, state: State, index: int, ctx: Context) -> State:
        state = secrets.replace(state, index, ctx)
        return state if state.over else turns.replace(state, index, ctx)

    def voices(self, state: State, seat: Seat, circle: Circle) -> Iterable[Voice]:
        if circle.mode == "spoken":
            return ()
        speak = Voice("speech", _("Speak"), speaker=seat)
        if seat == state.holder and not state.over and state.is_prompt(circle):
            return Voice("narration", _("Answer"), called_for=True), speak
        return Voice("narration", _("Narrate")), speak

    def printables(self, deck: Deck) -> Sequence[Printable]:
        titles, cards = faces.pile_titles(deck, {card.pile for card in deck.cards}), list[Card]()
        for index, card in enumerate(deck.cards):
            if not card.struck:
                front, *back = faces.sides(deck, index)
                cards += (front.but(caption=titles[card.pile]), *back)
        reference = ReferenceSheet(_("Quick reference"), about_deck(deck, ABOUT).reference)
        return CardSheets(_("Cards"), tuple(cards)), reference

    def redeal(self, state: State, viewer: Seat | None, ctx: Context) -> State:
        circle, order = ctx.circle, [*state.order]
        laid = 0 if state.over else len(state.cards_at(state.position, circle))
        places: defaultdict[int, list[int]] = defaultdict(list)
        for place in range(state.position + laid, len(order)):
            step = state.stretch_at(place, circle).step
            is_fixed = step.in_order or step.kind == "read" or step.is_secret
            if not (is_fixed or circle.card(order[place]).struck):
                places[circle.card(order[place]).pile].append(place)
        for same_pile in places.values():
            for here, there in zip(
                same_pile, ctx.random.sample(same_pile, len(same_pile)), strict=True
            ):
                order[here] = state.order[there]
        return secrets.redeal(state.but(order=tuple(order)), viewer, ctx)

    def cards(self, state: State) -> Iterable[object]:
        return state.order
