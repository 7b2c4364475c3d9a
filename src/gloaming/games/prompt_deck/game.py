"""The game, as the table meets it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from random import Random

from gloaming.games.prompt_deck import events, faces, settings, turns, views
from gloaming.games.prompt_deck.about import ABOUT
from gloaming.games.prompt_deck.dealing import INSTRUCTIONS, deal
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
        # Whether any card comes up does not depend on the shuffle.
        return None if deal(deck, Random(0)) else _("This deck has no cards left to play.")

    def setup(self, first: Seat, options: Mapping[str, Setting], ctx: Context) -> State:
        # The only use of chance, so that every later step can be undone.
        return turns.show(State(deal(ctx.circle.deck, ctx.random), holder=first), ctx)

    def offers(self, state: State, seat: Seat, circle: Circle) -> Iterable[Offer]:
        return turns.offers(state, circle) if seat == state.holder and not state.over else ()

    def apply(self, state: State, seat: Seat, move: Move, ctx: Context) -> State:
        circle = ctx.circle
        match move.action:
            case "pass":
                return turns.pass_on(state, ctx, by=seat)
            case "turn":
                return turns.turn_over(state, ctx)
            case "skip-to-last":
                position = state.last_position(circle)
            case _:
                position = state.next_position(circle)
        return turns.draw(state, position, state.next_holder(circle), ctx)

    def public_view(self, state: State, circle: Circle) -> View:
        return views.public(state, circle)

    def private_view(self, state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
        return views.private(state, viewer, circle)

    def occasion(self, state: State) -> str:
        return f"card-{state.position}"

    def adjust(self, state: State, ctx: Context) -> State:
        circle = ctx.circle
        gone = state.holder not in circle.seats
        neighbour = state.next_holder(circle)
        relieved = state.holder in circle.away and neighbour not in circle.away
        if (gone or relieved) and neighbour != state.holder and not state.over:
            return turns.pass_on(state, ctx)
        return state

    def covers(self, state: State, seat: Seat, circle: Circle) -> Iterable[Offer]:
        return turns.passing(state, circle) if seat == state.holder and not state.over else ()

    def replace_card(self, state: State, index: int, ctx: Context) -> State:
        if state.over or index != state.card:
            return state  # a card still to come is passed over when its turn arrives
        return turns.draw(state, state.next_position(ctx.circle), state.holder, ctx)

    def voices(self, state: State, seat: Seat, circle: Circle) -> Iterable[Voice]:
        if circle.mode == "spoken":
            return ()
        speak = Voice("speech", _("Speak"), speaker=seat)
        if seat == state.holder and not state.over and state.is_prompt(circle):
            return Voice("narration", _("Answer"), called_for=True), speak
        return Voice("narration", _("Narrate")), speak

    def printables(self, deck: Deck) -> Sequence[Printable]:
        cards: list[Card] = []
        backs = settings.reversible(deck)
        for index, card in enumerate(deck.cards):
            if not card.struck:
                cards.append(faces.front(deck, index).but(caption=_pile_name(card.pile)))
                if backs and card.back:
                    cards.append(faces.back(deck, index))
        return CardSheets(_("Cards"), tuple(cards)), *super().printables(deck)

    def redeal(self, state: State, viewer: Seat | None, ctx: Context) -> State:
        order = list(state.order[: state.position + 1])
        unseen = state.order[state.position + 1 :]
        for pile, run in groupby(unseen, key=lambda index: ctx.circle.card(index).pile):
            cards = list(run)
            order += cards if pile == INSTRUCTIONS else ctx.random.sample(cards, len(cards))
        return state.but(order=tuple(order))

    def cards(self, state: State) -> Iterable[object]:
        return state.order


def _pile_name(pile: int) -> str:
    return _("Instructions") if pile == INSTRUCTIONS else _("Deck {number}", number=str(pile))
