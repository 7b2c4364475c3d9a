"""A card that is assembled from several piles, and changing one of its parts."""

from collections.abc import Iterator

from gloaming.games.prompt_deck import faces
from gloaming.games.prompt_deck.events import PartChanged
from gloaming.games.prompt_deck.state import State
from gloaming.kit import Choice, Circle, Context, Offer, Pick, _


def offers(state: State, circle: Circle) -> Iterator[Offer]:
    cards = [card for card in state.on_table(circle) if can_change(state, card, circle)]
    choices = tuple(Choice(str(card), faces.pile_title_of(circle.deck, card)) for card in cards)
    if choices:
        pick = Pick("card", choices, _("Which part"))
        yield Offer("change", _("Change one part"), (pick,), instant=True, openly=True)


def _later_places(state: State, card: int, circle: Circle) -> tuple[int, list[int]]:
    """Give a part's place in the order, and those of the cards that could take it."""
    now, stretch = state.cards_at(state.position, circle), state.stretch_at(state.position, circle)
    place = state.position + now.index(card)
    later = range(place + len(now), stretch.end, len(now))
    usable = (n for n in later if state.order[n] != card and not circle.card(state.order[n]).struck)
    return place, [*usable]


def can_change(state: State, card: int, circle: Circle) -> bool:
    return state.step(circle).kind == "assemble" and bool(_later_places(state, card, circle)[1])


def change(state: State, card: int, ctx: Context) -> State:
    """Put a part under its pile, and bring up the next. It needs no chance, so it can be undone."""
    place, later = _later_places(state, card, ctx.circle)
    order = [*state.order]
    for here, there in zip((place, *later), (*later, place), strict=True):
        order[here] = state.order[there]
    ctx.record(PartChanged(order[place]))
    return state.but(order=tuple(order))
