"""Flotsam: after a storm, everyone has found two things on the beach. Whose were they?"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from gloaming import kit

FINDS = (
    "A child’s boot", "A ship’s bell", "A locked tin", "Half a letter",
    "A wedding hat", "A violin case", "A glass eye", "A door key",
    "A jar of plums", "A painted oar", "A dog’s collar", "A stopped watch",
)  # fmt: skip


class State(kit.Value, frozen=True):
    hands: dict[kit.Seat, tuple[str, ...]]
    finder: kit.Seat
    shown: tuple[str, ...] = ()
    telling: bool = False


class FindShown(kit.Event, frozen=True):
    style = "scene"
    find: str

    def tell(self, circle: kit.Circle, by: str) -> kit.Telling:
        return kit.Telling(f"What {by} found", cards=(kit.Card(top=self.find),))


class Flotsam(kit.Game[State]):
    state = State
    events = (FindShown,)
    about = kit.About(
        title="Flotsam",
        subject="Show what the storm washed up, and tell together who lost it.",
        credit="An example, written for Gloaming.",
        content_note="It touches on loss, and on the sea.",
        length="About 20 minutes",
        fewest=2,
        most=6,
        theme=Path(__file__).with_name("theme.css"),
    )

    def setup(self, first: kit.Seat, options: Mapping[str, kit.Setting], ctx: kit.Context) -> State:
        pile = ctx.random.sample(FINDS, len(FINDS))
        return State({seat: (pile.pop(), pile.pop()) for seat in ctx.circle.seats}, finder=first)

    def offers(self, state: State, seat: kit.Seat, circle: kit.Circle) -> Iterator[kit.Offer]:
        if seat == state.finder and state.telling:
            yield kit.Offer("end-scene", "Give it back to the sea", required=True, closes=True)
        elif seat == state.finder:
            finds = (kit.Choice(find, find, kit.Card(top=find)) for find in state.hands[seat])
            pick = kit.Pick("find", tuple(finds))
            yield kit.Offer("show", "Show this find", (pick,), required=True, place="hand")

    def occasion(self, state: State) -> str:
        return str(len(state.shown))

    def apply(self, state: State, seat: kit.Seat, move: kit.Move, ctx: kit.Context) -> State:
        if move.action == "end-scene":
            return self._pass_left(state, ctx)
        find = move.one("find")
        ctx.record(FindShown(find), by=seat)
        hands = {**state.hands, seat: tuple(each for each in state.hands[seat] if each != find)}
        return state.but(hands=hands, shown=(*state.shown, find), telling=True)

    def _pass_left(self, state: State, ctx: kit.Context) -> State:
        if state.telling:
            ctx.record(kit.SceneEnded())
        holding = [seat for seat in ctx.circle.seats if state.hands.get(seat)]
        if not holding:
            ctx.finish()
        return state.but(finder=ctx.circle.left_of(state.finder, holding), telling=False)

    def view(self, state: State, viewer: kit.Seat | None, circle: kit.Circle) -> kit.View:
        blocks = []
        if state.telling:
            blocks.append(kit.Zone("sand", "On the sand", (kit.Card(top=state.shown[-1]),)))
        if viewer and (hand := state.hands.get(viewer)):
            blocks.append(kit.Zone("hand", "Your finds", tuple(kit.Card(top=f) for f in hand)))
        return kit.View(
            heading=f"{circle.name(state.finder)}’s find",
            waiting="to end the tale" if state.telling else "to show a find",
            guidance="The finder says where it lay. Everyone else tells who lost it, and how.",
            blocks=tuple(blocks),
        )

    def adjust(self, state: State, ctx: kit.Context) -> State:
        return state if state.finder in ctx.circle.seats else self._pass_left(state, ctx)

    def cards(self, state: State) -> list[str]:
        return [*state.shown, *(find for hand in state.hands.values() for find in hand)]

    def redeal(self, state: State, viewer: kit.Seat | None, ctx: kit.Context) -> State:
        hidden = {seat: hand for seat, hand in state.hands.items() if seat != viewer}
        pile = [find for hand in hidden.values() for find in hand]
        ctx.random.shuffle(pile)
        dealt = {seat: tuple(pile.pop() for _ in hand) for seat, hand in hidden.items()}
        return state.but(hands={**state.hands, **dealt})
