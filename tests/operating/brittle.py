"""A game that raises wherever a player asks it to."""

from pathlib import Path

from gloaming import kit

PLACES = ("apply", "state", "view", "offers", "occasion", "covers", "tell", "data")
WORDS = "Something that a player wrote"


class State(kit.Value, frozen=True):
    broken: str = ""
    extra: object = None


def _break_if(broken, place):
    if broken == place:
        raise ValueError(WORDS)


class Tapped(kit.Event, frozen=True):
    broken: str

    def tell(self, circle, by):
        _break_if(self.broken, "tell")
        return f"{by} tapped."

    def data(self, circle):
        _break_if(self.broken, "data")
        return {}


class Brittle(kit.Game[State]):
    state = State
    events = (Tapped,)
    about = kit.About(
        title="Brittle",
        subject="",
        credit="",
        content_note="",
        length="",
        fewest=2,
        most=3,
        theme=Path("lost.css"),
    )

    def setup(self, first, options, ctx):
        return State()

    def offers(self, state, seat, circle):
        _break_if(state.broken, "offers")
        choices = tuple(kit.Choice(place, place) for place in (*PLACES, "nowhere"))
        yield kit.Offer("tap", "Tap", (kit.Pick("place", choices),), required=True)

    def apply(self, state, seat, move, ctx):
        place = move.one("place")
        _break_if(place, "apply")
        ctx.record(Tapped(place), by=seat)
        if place in ("tell", "data"):
            return state  # An entry can be at fault although the board has not changed.
        return State(place, extra=object() if place == "state" else None)

    def view(self, state, viewer, circle):
        # Not on the mover's screen, which is the only one that their answer needs.
        _break_if(viewer == "s2" and state.broken, "view")
        return kit.View("Tap it")

    def occasion(self, state):
        _break_if(state.broken, "occasion")
        return "always"

    def covers(self, state, seat, circle):
        _break_if(state.broken, "covers")
        return ()
