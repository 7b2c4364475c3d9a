"""What may be done with the cards on the table, and what follows."""

from collections.abc import Iterator

from gloaming.games.prompt_deck import events, faces, parts, secrets
from gloaming.games.prompt_deck.state import State
from gloaming.kit import Choice, Circle, Context, Offer, Pick, SceneEnded, Seat, _

_END, _ANSWERED, _NEXT = _("End the game"), _("I have answered"), _("Next card")
_LOOK, _LOOKED = Offer("look", _("Look in private")), Offer("looked", _("Hide it again"))
_TURN = Offer("turn", _("Turn the card over"), openly=True)
_SKIP = Offer(
    "skip-to-last",
    _("Go to the last card"),
    hint=_("For when the story is ready to end. The cards between are not played."),
    place="more",
    openly=True,
)


def offers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    if state.step(circle).is_secret:
        # Everyone is asked, so the waiting list does not tell who was given a card.
        if seat not in state.heard:
            offer = _LOOKED if seat in state.looking else _LOOK
            yield offer.but(required=seat in state.unheard(circle))
    elif seat == state.holder:
        yield from _holders_offers(state, circle)


def _holders_offers(state: State, circle: Circle) -> Iterator[Offer]:
    prompt, last = state.is_prompt(circle), state.is_last(circle)
    if state.is_choosing(circle):
        yield _choosing(state, circle)
    else:
        goes_round = _next_to_answer(state, circle) is not None
        label = _END if last and not goes_round else _ANSWERED if prompt else _NEXT
        yield Offer("done", label, required=True, closes=prompt and not goes_round, openly=True)
    if state.can_turn(circle):
        yield _TURN
    yield from parts.offers(state, circle)
    yield from _passing(state, circle)
    if prompt and not last:
        yield _SKIP


def _choosing(state: State, circle: Circle) -> Offer:
    choices = tuple(
        Choice(str(card), _("Card {number}", number=number), faces.front(circle.deck, card))
        for number, card in enumerate(state.on_table(circle), 1)
    )
    pick = Pick("card", choices, _("Which card"))
    return Offer("choose", _("Take this card"), (pick,), required=True, place="card", openly=True)


def _passing(state: State, circle: Circle) -> Iterator[Offer]:
    for_everyone = state.step(circle).kind == "everyone"
    to = _next_to_answer(state, circle) if for_everyone else state.next_holder(circle)
    if to not in (None, state.holder):
        yield Offer("pass", _("Pass the card to {player}", player=circle.name(to)), openly=True)


def covers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    step = state.step(circle)
    if step.is_secret or step.kind == "everyone":
        label = _("Go on without {player}", player=circle.name(seat))
        yield Offer(_LOOKED.action if step.is_secret else "done", label)
    elif seat == state.holder:
        yield from _passing(state, circle)


def _next_to_answer(state: State, circle: Circle) -> Seat | None:
    """Find who has this same card next, if it is one for everyone."""
    if state.step(circle).kind != "everyone":
        return None
    return next((seat for seat in state.unheard(circle) if seat != state.holder), None)


def show(state: State, ctx: Context) -> State:
    """Announce the turn that has just come up."""
    if state.over:
        ctx.finish()
        return state
    circle = ctx.circle
    step = state.step(circle)
    if step.is_secret:
        ctx.record(events.SecretsDealt())
        return secrets.deal(state, ctx)
    if state.is_choosing(circle):
        ctx.record(events.ChoiceOffered(state.holder))
        return state
    if step.kind == "read":
        read = events.CardRead if state.prompts else events.InstructionRead
        ctx.record(read(state.holder, state.card))
        return state
    number, last = state.prompts + 1, state.is_last(circle)
    assembled = state.on_table(circle) if step.kind == "assemble" else ()
    ctx.record(events.SceneBegan(state.holder, state.card, number, last, assembled))
    return state.but(prompts=number)


def draw(state: State, position: int, holder: Seat, ctx: Context) -> State:
    """Clear the table and give `holder` another turn, or end the game if there is none."""
    if state.is_prompt(ctx.circle):
        ctx.record(SceneEnded())
    cleared = state.but(turned=False, chosen=None, heard=(), looking=())
    return show(cleared.but(position=position, holder=holder), ctx)


def finish_turn(state: State, ctx: Context) -> State:
    if _next_to_answer(state, ctx.circle):
        return pass_on(state, ctx, state.holder)
    return draw(state, state.next_position(ctx.circle), state.next_holder(ctx.circle), ctx)


def pass_on(state: State, ctx: Context, by: Seat | None = None) -> State:
    if to := _next_to_answer(state, ctx.circle):
        ctx.record(events.CardWentRound(to), by)
        return state.but(holder=to, heard=(*state.heard, state.holder))
    to = state.next_holder(ctx.circle)
    ctx.record(events.CardPassed(to), by)
    return state.but(holder=to)


def turn_over(state: State, ctx: Context) -> State:
    for card in state.on_table(ctx.circle):
        if ctx.circle.card(card).back:
            ctx.record(events.CardTurned(card), state.holder)
    return state.but(turned=True)


def choose(state: State, card: int, ctx: Context) -> State:
    """A chosen card shows its back at once, since that may be what comes of the choice."""
    state = show(state.but(chosen=card), ctx)
    return turn_over(state, ctx) if state.can_turn(ctx.circle) else state


def end_deal(state: State, ctx: Context) -> State:
    """Go on once everyone has looked at their cards. A deal costs nobody their turn."""
    circle = ctx.circle
    if state.unheard(circle) or not circle.seats:
        return state
    holder = state.next_holder(circle) if _is_missing(state, circle) else state.holder
    return draw(state, state.next_position(circle), holder, ctx)


def follow_seats(state: State, ctx: Context) -> State:
    if state.step(ctx.circle).is_secret:
        return end_deal(state, ctx)
    return pass_on(state, ctx) if _is_missing(state, ctx.circle) else state


def _is_missing(state: State, circle: Circle) -> bool:
    """Tell whether the holder is not here, and someone else could take the card."""
    neighbour = state.next_holder(circle)
    relieved = state.holder in circle.away and neighbour not in circle.away
    return (relieved or state.holder not in circle.seats) and neighbour != state.holder


def replace(state: State, index: int, ctx: Context) -> State:
    """Take a struck card off the table. One still to come is passed over when its turn arrives."""
    circle = ctx.circle
    laid = state.cards_at(state.position, circle) if state.chosen is None else (state.chosen,)
    if index not in laid or (state.is_choosing(circle) and state.on_table(circle)):
        return state
    if parts.can_change(state, index, circle):
        return parts.change(state, index, ctx)
    return draw(state, state.next_position(circle), state.holder, ctx)
