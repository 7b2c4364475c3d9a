"""What the holder of the card may do, and what follows."""

from collections.abc import Iterator

from gloaming.games.prompt_deck.events import CardPassed, CardTurned, InstructionRead, SceneBegan
from gloaming.games.prompt_deck.state import State
from gloaming.kit import Circle, Context, Offer, SceneEnded, Seat, _

_END, _ANSWERED, _NEXT = _("End the game"), _("I have answered"), _("Next card")
_SKIP = Offer(
    "skip-to-last",
    _("Go to the last card"),
    hint=_("For when the story is ready to end. The cards between are not played."),
    place="more",
)


def offers(state: State, circle: Circle) -> Iterator[Offer]:
    prompt, last = state.is_prompt(circle), state.is_last(circle)
    label = _END if last else _ANSWERED if prompt else _NEXT
    yield Offer("done", label, required=True, closes=prompt)
    if state.can_turn(circle):
        yield Offer("turn", _("Turn the card over"))
    yield from passing(state, circle)
    if prompt and not last:
        yield _SKIP


def passing(state: State, circle: Circle) -> Iterator[Offer]:
    if (neighbour := state.next_holder(circle)) != state.holder:
        yield Offer("pass", _("Pass the card to {player}", player=circle.name(neighbour)))


def draw(state: State, position: int, holder: Seat, ctx: Context) -> State:
    """Put down the card in hand and give `holder` another, or end the game if there is none."""
    if state.is_prompt(ctx.circle):
        ctx.record(SceneEnded())
    return show(state.but(position=position, holder=holder, turned=False), ctx)


def show(state: State, ctx: Context) -> State:
    """Announce the card that has just come up."""
    if state.over:
        ctx.finish()
        return state
    if not state.is_prompt(ctx.circle):
        ctx.record(InstructionRead(state.holder, state.card))
        return state
    number = state.prompts + 1
    ctx.record(SceneBegan(state.holder, state.card, number, state.is_last(ctx.circle)))
    return state.but(prompts=number)


def pass_on(state: State, ctx: Context, by: Seat | None = None) -> State:
    neighbour = state.next_holder(ctx.circle)
    ctx.record(CardPassed(neighbour), by)
    return state.but(holder=neighbour)


def turn_over(state: State, ctx: Context) -> State:
    ctx.record(CardTurned(state.card), state.holder)
    return state.but(turned=True)
