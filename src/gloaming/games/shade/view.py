"""What is on a Shade table. Hands are open, so everyone may see everything but the spare cards."""

from collections.abc import Iterator

from gloaming.games.shade import draws, stages
from gloaming.games.shade.cards import DEATH, Look, losing, shown, unstruck
from gloaming.games.shade.guidance import moment
from gloaming.games.shade.script import STAGE_TEXTS
from gloaming.games.shade.state import (
    STAGES,
    Draw,
    Drawn,
    Life,
    Scene,
    State,
    Turn,
    stage_name,
)
from gloaming.kit import (
    Badge,
    Block,
    Card,
    Circle,
    Item,
    Link,
    Register,
    Relations,
    Seat,
    TitleCard,
    View,
    Zone,
    counted,
    listed,
    spelled,
)


def view(state: State, viewer: Seat | None, circle: Circle) -> View:
    return moment(state, viewer, circle).but(
        title_card=_title_card(state),
        blocks=tuple(_blocks(state, viewer, circle)),
        badges=tuple(_badge(state, seat, circle) for seat in circle.seats),
    )


def _title_card(state: State) -> TitleCard | None:
    match state.phase:
        case Scene("life", seat) if seat == state.opener:
            number = f"Stage {spelled(state.stage)} of {spelled(len(STAGES))}"
            title = stage_name(state.stage).capitalize()
            return TitleCard(number, title, STAGE_TEXTS[state.stage - 1])
        case Scene("epilogue", seat) if seat == state.opener:
            return TitleCard("Afterwards", "Epilogues", "One moment from each life.")
    return None


def _blocks(state: State, viewer: Seat | None, circle: Circle) -> Iterator[Block]:
    phase = state.phase
    if state.drawn:
        yield _drawn(state.drawn, circle)
    if isinstance(phase, Draw):
        yield _backs(state, phase, circle)
    if isinstance(phase, Scene) and phase.stage:
        held = unstruck(state.life(phase.seat).held_in(phase.stage), circle)
        title = f"{circle.character(phase.seat)} in {stage_name(phase.stage)}"
        yield Zone("then", title, shown(held, circle, "top"))
    elif life := state.find(viewer):
        look = _look(state, life)
        title = "Your abilities" if look == "bottom" else "Your traits"
        yield Zone("hand", title, _cards(life, circle, look), _hauntings(state, life, circle))
    elif viewer is not None:
        yield Zone("hand", "Your traits", (), _latecomer(state))
    elif isinstance(phase, Scene):
        cards = _cards(state.life(phase.seat), circle, "top")
        yield Zone("hand", f"{circle.character(phase.seat)}’s traits", cards)
    if (hauntings := _relations(state, circle, past=False)).links:
        yield hauntings.but(folded=viewer is not None)
    hands = (_life(life, circle, _look(state, life)) for life in state.lives)
    yield Register("lives", "Everyone’s hands", tuple(hands), folded=True)


def appendix(state: State, circle: Circle) -> Iterator[Register | Relations]:
    lives = (_life(life, circle, "plain") for life in state.lives)
    yield Register("lives", "The lives", tuple(lives))
    if (relations := _relations(state, circle, past=True)).links:
        yield relations


def _look(state: State, life: Life) -> Look:
    """A ghost needs its abilities, but its own death and epilogue show who it was in life."""
    directing = isinstance(state.phase, Scene) and state.phase.seat == life.seat
    return "bottom" if life.fate == "ghost" and not directing else "top"


def _latecomer(state: State) -> str:
    if stages.can_deal_in(state):
        return "You can be a guest now, and join at the next stage."
    if state.part == "lives":
        return "No more lives can be dealt, but you can be a guest in the others."
    return "The lives are over, and you are here to listen."


def _drawn(drawn: Drawn, circle: Circle) -> Zone:
    who = circle.character(drawn.seat)
    if drawn.card is None:
        return Zone("drawn", f"{who} has died", (DEATH.but(turning=True),))
    cards = shown(unstruck([drawn.card], circle), circle, "lost")
    turned = tuple(card.but(turning=True) for card in cards)
    return Zone("drawn", f"{who} {losing(drawn.card, circle)}", turned)


def _backs(state: State, draw: Draw, circle: Circle) -> Zone:
    size = draws.hand_size(state, draw.seat)
    odds = f"{'One' if state.death_in_hand else 'None'} of these {spelled(size)} is Death."
    title = f"{circle.name(draw.seat)}’s hand"
    return Zone("draw", title, (Card(),) * size, f"{odds} {_tally(state.deaths, state.cap)}")


def _tally(deaths: int, cap: int | None) -> str:
    if cap == 0:
        return "No child dies at this table."
    so_far = counted(deaths, "death").capitalize()
    limit = "there is no limit" if cap is None else f"the limit is {spelled(cap)}"
    return f"{so_far} at this stage so far, and {limit}."


def _cards(life: Life, circle: Circle, look: Look) -> tuple[Card, ...]:
    return shown(life.hand, circle, look) + tuple(
        card.but(caption=f"Lost after {stage_name(loss.stage)}")
        for loss in life.lost
        for card in shown(unstruck([loss.card], circle), circle, "lost")
    )


def _hauntings(state: State, life: Life, circle: Circle) -> str:
    if life.haunts and life.haunts in state.living:
        if isinstance(state.phase, Scene) and state.phase.seat == life.haunts:
            return ""
        return f"You haunt {circle.name(life.haunts)}, who {_next_scene(state, life.haunts)}."
    ghosts = state.ghosts_of(life.seat) if state.part != "epilogues" else ()
    return f"You are haunted by {listed(map(circle.character, ghosts))}." if ghosts else ""


def _next_scene(state: State, seat: Seat) -> str:
    for turn in (Turn("life", seat), Turn("fading", seat)):
        if turn in state.agenda:
            before = state.agenda.index(turn)
            return f"comes after {counted(before, 'more scene')}" if before else "is next"
    return "has no scene until after the draw"


def _fate(life: Life) -> str:
    if life.died:
        return f"died in {stage_name(life.died)}"
    return {"faded": "outlived every trait", "left": "left the story"}.get(life.fate, "living")


def _life(life: Life, circle: Circle, look: Look) -> Item:
    player = circle.name(life.seat)
    name = circle.words(life.name, player)
    text = _fate(life).capitalize() + "." + ("" if name == player else f" Played by {player}.")
    return Item(name, text, cards=_cards(life, circle, look))


def _relations(state: State, circle: Circle, past: bool) -> Relations:
    """Show the hauntings as they stand, or for the book every life, death and haunting."""
    haunts = "haunted" if past else "haunts"
    lives = [life for life in state.lives if past or life.haunts or state.ghosts_of(life.seat)]
    place = {life.seat: index for index, life in enumerate(lives)}
    links = []
    for life in lives:
        if past and life.killer:
            verb = "had a part in the death of"
            links.append(Link(place[life.killer], place[life.seat], verb, dashed=True))
        for hauntee in life.haunted:
            if past or hauntee == life.haunts:
                links.append(Link(place[life.seat], place[hauntee], haunts))
    people = tuple(Item(circle.character(life.seat), _fate(life)) for life in lives)
    return Relations("hauntings", f"Who {haunts} whom", people, tuple(links))


def _badge(state: State, seat: Seat, circle: Circle) -> Badge:
    life, scene = state.find(seat), state.phase
    if isinstance(scene, Scene):
        if seat == scene.seat:
            fading = scene.type == "fading"
            return Badge(seat, "fading" if fading else "directing", standing=not fading)
        part = scene.guest(seat) or scene.haunting(seat)
        if part and part.extra:
            return Badge(seat, f"as {circle.words(part.role, 'someone else')}", standing=True)
        if part:
            role = circle.character(seat) if seat in state.living else "a ghost"
            return Badge(seat, "" if role == circle.name(seat) else f"as {role}", standing=True)
    if life is None:
        return Badge(seat, "not yet dealt in")
    if life.haunts:
        return Badge(seat, f"haunts {circle.name(life.haunts)}")
    return Badge(seat, counted(len(life.hand), "trait") if life.fate == "living" else "at rest")
