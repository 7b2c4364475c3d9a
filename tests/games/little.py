"""A small sound game, and ways to break it."""

from gloaming import kit
from gloaming.kit import Choice, Offer, Pick, Text, View


class State(kit.Value, frozen=True):
    hidden: tuple[str, ...]
    turn: str
    shown: tuple[str, ...] = ()
    extra: object = None


class Said(kit.Event, frozen=True):
    what: object = None

    def tell(self, circle, by):
        return f"{by} turns a card."


class Sound(kit.Game[State]):
    """Take turns to turn up a hidden card, with a word about it."""

    about = kit.About(title="Sound", subject="", credit="", content_note="", length="", most=4)
    state, events = State, (Said,)

    def setup(self, first, options, ctx):
        return State(tuple("abcdefghijkl"), first)

    def offers(self, state, seat, circle):
        if seat == state.turn:
            how = Pick("how", tuple(Choice(str(n), "") for n in range(30)))
            yield Offer("turn", "Turn", (how, Text("word", min=0)), required=True)

    def apply(self, state, seat, move, ctx):
        ctx.record(Said(), seat, move.typed("word"))
        ctx.record(kit.SceneEnded())
        if len(state.hidden) == 1:
            ctx.finish()
        turn = ctx.circle.left_of(seat, ctx.circle.seats)
        return state.but(hidden=state.hidden[1:], turn=turn, shown=(*state.shown, state.hidden[0]))

    def view(self, state, viewer, circle):
        return View("".join(state.shown))

    def occasion(self, state):
        return str(len(state.shown))

    def adjust(self, state, ctx):
        return state.but(turn=ctx.circle.leftwards(state.turn, ctx.circle.seats)[0])

    def redeal(self, state, viewer, ctx):
        return state.but(hidden=state.hidden[::-1])

    def cards(self, state):
        return (*state.hidden, *state.shown)


def after(change):
    """Break what a move does to the state."""

    def apply(self, state, seat, move, ctx):
        return Sound.apply(self, state, seat, move, ctx).but(**change(state, move, ctx))

    return {"apply": apply}


def also(offer):
    """Add an offer for the seat whose turn it is."""

    def offers(self, state, seat, circle):
        yield from Sound.offers(self, state, seat, circle)
        if seat == state.turn:
            yield offer(state)

    return {"offers": offers}
