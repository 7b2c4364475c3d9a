"""Who tells the secrets, when only clubs are showing."""

from gloaming.games.in_my_shadow import casting, events
from gloaming.games.in_my_shadow.pack import JOKER
from gloaming.games.in_my_shadow.state import Playing, State
from gloaming.kit import Choice, Circle, Context, Pick, Seat, _


def candidates(state: State) -> tuple[str, ...]:
    """The people of the picture cards, if they can appear. With none, it falls to the Joker."""
    able = casting.castable(state)
    return tuple(each for each in state.pictures if each in able) if state.only_clubs else ()


def choice(state: State, circle: Circle) -> tuple[Pick, ...]:
    """Ask the director, if there is anything to ask."""
    people = candidates(state)
    if len(people) < 2:
        return ()
    choices = tuple(Choice(each, circle.character(each)) for each in people)
    return (Pick("teller", choices, _("Who tells the secrets"), suggested=people[:1]),)


def name_teller(state: State, scene: Playing, chosen: str, ctx: Context) -> State:
    teller = chosen or next(iter(candidates(state)), JOKER)
    ctx.record(events.TellerNamed(teller, state.holder if teller == JOKER else None))
    if teller == JOKER:
        # Undoing this would let the table change its cards after learning who holds the Joker.
        ctx.seal()
        state = state.but(holder_known=True)
    return state.but(phase=scene.but(teller=teller))


def tellers_seat(state: State, scene: Playing, circle: Circle) -> Seat | None:
    """Find who speaks for the teller: the director, if nobody who is here does."""
    if scene.teller is None:
        return None
    seat = state.holder if scene.teller == JOKER else casting.actor(state, scene.teller, circle)
    return seat if seat and seat not in circle.away else state.director
