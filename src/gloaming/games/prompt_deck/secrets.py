"""Secret cards: dealing them, revealing them, and replacing one that is struck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from gloaming.games.prompt_deck import faces
from gloaming.games.prompt_deck.events import SecretRevealed
from gloaming.games.prompt_deck.running_order import Step
from gloaming.games.prompt_deck.state import Secret, State
from gloaming.kit import Choice, Circle, Context, DeckCard, Offer, Pick, Seat, _

_REVEAL = _("Reveal a secret")
_FOR_GOOD = _("Tap the card first. Everyone will see it, in the book too. This cannot be undone.")


def title_of(card: DeckCard) -> str:
    """Give what a whisper finds its hearer by."""
    return " ".join(card.top.casefold().split())


def held_by(state: State, seat: Seat | None) -> list[Secret]:
    """List a seat's cards, the latest first."""
    return [each for each in reversed(state.secrets) if each.seat == seat]


def offers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    hidden = (each.card for each in held_by(state, seat) if not each.revealed)
    if choices := tuple(_choice(card, n, circle) for n, card in enumerate(hidden, 1)):
        pick = Pick("card", choices)  # With no label, not even a lone card is chosen beforehand.
        yield Offer("reveal", _REVEAL, (pick,), hint=_FOR_GOOD, place="hand", lasting=True)


def _choice(card: int, number: int, circle: Circle) -> Choice:
    return Choice(str(card), _("Card {number}", number=number), faces.front(circle.deck, card))


def reveal(state: State, seat: Seat, card: int, ctx: Context) -> State:
    ctx.seal()
    ctx.record(SecretRevealed(card), seat)
    shown = (s.but(revealed=True) if (s.seat, s.card) == (seat, card) else s for s in state.secrets)
    return state.but(secrets=tuple(shown))


def deal(state: State, ctx: Context) -> State:
    ctx.seal()
    return _deal_at(state.but(deals=(*state.deals, state.position)), state.position, ctx)


def follow_seats(state: State, ctx: Context) -> State:
    """Take back what those who have left still hid, and deal in whoever has come."""
    kept = tuple(each for each in state.secrets if each.revealed or each.seat in ctx.circle.seats)
    state = state if kept == state.secrets else state.but(secrets=kept)
    for position in state.deals:
        state = _deal_at(state, position, ctx)
    return state


def _deal_at(state: State, position: int, ctx: Context) -> State:
    """Give a turn's cards to each seat that has none from it."""
    circle = ctx.circle
    step = state.stretch_at(position, circle).step
    served = {each.seat for each in state.secrets if each.dealt_at == position}
    seats = [seat for seat in circle.seats if seat not in served]
    hand_out = _whispered if step.kind == "whisper" else _dealt
    given = hand_out(state, step, seats, ctx) if seats else []
    # In the order of the seats, so that what is stored does not tell how the cards lay.
    new = (Secret(seat, card, position) for seat, card in sorted(given))
    return state.but(secrets=(*state.secrets, *new)) if given else state


def _dealt(state: State, step: Step, seats: Sequence[Seat], ctx: Context) -> list[tuple[Seat, int]]:
    spare = _spare(state, step, ctx.circle)
    if not spare:
        return []
    count = min(len(spare), len(seats) * step.size)
    cards = ctx.random.sample(spare[:count] if step.in_order else spare, count)
    return [*zip(ctx.random.sample(seats, len(seats)) * step.size, cards, strict=False)]


def _whispered(
    state: State, step: Step, seats: Sequence[Seat], ctx: Context
) -> list[tuple[Seat, int]]:
    circle, given = ctx.circle, []
    whispers = [(card, title_of(circle.card(card))) for card in _cards_of(step, circle)]
    for seat in seats:
        held = {each.card for each in held_by(state, seat)}
        titles = {title_of(circle.card(card)) for card in held}
        given += [(seat, c) for c, title in whispers if title in titles and c not in held][:1]
    return given


def _cards_of(step: Step, circle: Circle) -> list[int]:
    piles: dict[int, list[int]] = {pile: [] for pile in step.piles}
    for index, card in enumerate(circle.deck.cards):
        if card.pile in piles and not card.struck:
            piles[card.pile].append(index)
    return [*chain(*piles.values())]


def _spare(state: State, step: Step, circle: Circle) -> list[int]:
    held = {each.card for each in state.secrets}
    return [card for card in _cards_of(step, circle) if card not in held]


def replace(state: State, index: int, ctx: Context) -> State:
    """Put a spare card in the place of a struck one, so that no hand shows whose it was."""
    while struck := next((each for each in state.secrets if each.card == index), None):
        step = state.stretch_at(struck.dealt_at, ctx.circle).step
        spare = _spare(state, step, ctx.circle) if step.kind == "deal" else []
        taken = spare[:1] if step.in_order or not spare else [ctx.random.choice(spare)]
        new = [struck.but(card=card, revealed=False) for card in taken]
        place = state.secrets.index(struck)
        state = state.but(secrets=(*state.secrets[:place], *new, *state.secrets[place + 1 :]))
        if step.kind == "deal":
            state = _whisper_again(state, struck.seat, ctx)
    return state


def _whisper_again(state: State, seat: Seat, ctx: Context) -> State:
    """Give a seat the whispers for the cards that it now holds, in place of those that it had."""
    steps = {at: state.stretch_at(at, ctx.circle).step for at in state.deals}
    whispers = {at: step for at, step in steps.items() if step.kind == "whisper"}
    kept = (s for s in state.secrets if s.revealed or s.seat != seat or s.dealt_at not in whispers)
    state = state.but(secrets=tuple(kept))
    for at, step in whispers.items():
        given = [Secret(seat, card, at) for _seat, card in _whispered(state, step, [seat], ctx)]
        # In the usual order, so that what is stored does not tell whose these are.
        secrets = sorted((*state.secrets, *given), key=lambda s: (s.dealt_at, s.seat, s.card))
        state = state.but(secrets=tuple(secrets))
    return state


def redeal(state: State, viewer: Seat | None, ctx: Context) -> State:
    """Give every secret that the viewer cannot see another holder, and another face."""
    circle, random = ctx.circle, ctx.random
    seen = [each for each in state.secrets if each.revealed or each.seat == viewer]
    others = [seat for seat in circle.seats if seat != viewer]
    unseen: defaultdict[int, list[int]] = defaultdict(list)
    for index in sorted({*range(len(circle.deck.cards))} - {each.card for each in seen}):
        if not circle.card(index).struck:
            unseen[circle.card(index).pile].append(index)

    def another(secret: Secret) -> Secret:
        pile = unseen[circle.card(secret.card).pile] or [secret.card]
        return secret.but(seat=random.choice(others or [secret.seat]), card=random.choice(pile))

    return state.but(secrets=tuple(s if s in seen else another(s) for s in state.secrets))
