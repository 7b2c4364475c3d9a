"""What is on a Shade table. Hands are open, so everyone may see everything but the spare cards."""

from collections.abc import Iterator
from functools import partial

from gloaming.games.shade import draws, lives, seats, stages
from gloaming.games.shade.cards import DEATH, Look, shown, unstruck
from gloaming.games.shade.guidance import for_everyone, task
from gloaming.games.shade.questions import questions
from gloaming.games.shade.script import STAGE_TITLES, mortal, scene_heading, stage_name
from gloaming.games.shade.state import OLD_AGE, Draw, Life, Scene, State, Turn
from gloaming.kit import (
    Block,
    Card,
    Circle,
    PrivateView,
    Progress,
    Seat,
    View,
    Zone,
    _,
    joined,
    ngettext,
    number_word,
    word_list,
)

_YOUR_TRAITS, _YOUR_ABILITIES = _("Your traits"), _("Your abilities")


def public(state: State, circle: Circle) -> View:
    return for_everyone(state, circle).but(
        blocks=tuple(_blocks(state, circle)),
        badges=tuple(seats.badge(state, seat, circle) for seat in circle.seats),
        ties=seats.ties(state),
        progress=_progress(state),
        caption=seats.company(state, circle),
        questions=questions(state, circle),
        subject=word_list(filter(None, (circle.words(life.name) for life in state.lives))),
    )


def private(state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
    hand = tuple(_hand(state, viewer, circle)) if viewer else ()
    return PrivateView(task(state, viewer, circle), hand)


def _progress(state: State) -> Progress:
    if state.part == "epilogues":
        return Progress(_("Epilogues"), OLD_AGE, OLD_AGE)
    if state.stage == 0:
        return Progress(_("Before childhood"), 0, OLD_AGE)
    playing = isinstance(state.phase, Scene) and state.phase.type == "life"
    if playing or any(turn.type == "life" for turn in state.agenda):
        return Progress(STAGE_TITLES[state.stage - 1], state.stage, OLD_AGE)
    return Progress(_("After {stage}", stage=stage_name(state.stage)), state.stage, OLD_AGE)


def _blocks(state: State, circle: Circle) -> Iterator[Block]:
    match state.phase:
        case Draw() as draw:
            yield _backs(state, draw, circle)
        # In writing, once the epilogue is set, its traits head it in the story.
        case Scene("epilogue") as scene if circle.mode == "spoken" or scene.stage is None:
            yield _remembered(state.life(scene.seat), scene.stage, circle)
    for life in state.lives:
        if life.seat in circle.seats:
            yield lives.open_hand(life, circle, _look(state, life), _death(state, life))
    everyone = lives.register(state, circle, _("The lives"), partial(_look, state))
    yield everyone.but(folded=True)


def _look(state: State, life: Life) -> Look:
    """A ghost needs its abilities, but its own death and the epilogues show who it was in life."""
    directing = isinstance(state.phase, Scene) and state.phase.seat == life.seat
    haunting = life.fate == "ghost" and not directing and state.part != "epilogues"
    return "bottom" if haunting else "top"


def _death(state: State, life: Life) -> tuple[Card, ...]:
    at_risk = life.fate == "living" and life.hand and state.part != "epilogues"
    return (DEATH,) if at_risk and state.death_in_hand else ()


def _backs(state: State, draw: Draw, circle: Circle) -> Zone:
    size = draws.hand_size(state, draw.seat)
    if state.death_in_hand:
        odds = _("One of these {number} is Death.", number=number_word(size))
    else:
        why = (
            _("No more may die at this stage.") if state.cap else _("No child dies at this table.")
        )
        odds = joined((_("None of these {number} is Death.", number=number_word(size)), why))
    title = _("{player}’s hand", player=circle.name(draw.seat))
    return Zone("draw", title, (Card(),) * size, odds, titled=False)


def _remembered(life: Life, stage: int | None, circle: Circle) -> Zone:
    """Show the whole life, until its epilogue has been set in one stage."""
    if stage is None:
        title = _("{character}’s life", character=circle.character(life.seat))
        return Zone("then", title, lives.cards(life, circle, "top"), titled=False)
    held = unstruck(life.held_in(stage), circle)
    return Zone("then", scene_heading("life", life.seat, stage, circle), shown(held, circle, "top"))


def _hand(state: State, viewer: Seat, circle: Circle) -> Iterator[Zone]:
    """The cards in the middle take the place of the drawer's hand, and in the epilogues of all."""
    life = state.find(viewer)
    draws_now = isinstance(state.phase, Draw) and state.phase.drawer == viewer
    if life is None:
        yield Zone("hand", _YOUR_TRAITS, (), _latecomer(state), role="hand")
    elif state.part != "epilogues" and life.fate != "faded" and not draws_now:
        look = _look(state, life)
        title = _YOUR_ABILITIES if look == "bottom" else _YOUR_TRAITS
        cards = shown(life.hand, circle, look) + _death(state, life)
        yield Zone("hand", title, cards, _haunting(state, life, circle), role="hand")


def _latecomer(state: State) -> str:
    if stages.can_deal_in(state):
        return _("You can be a guest now, and join at the next stage.")
    if state.part == "lives":
        return _("No more lives can be dealt, but you can be a guest in the others.")
    return _("The lives are over, and you are here to listen.")


def _haunting(state: State, life: Life, circle: Circle) -> str:
    if life.haunts and life.haunts in state.living:
        directing = isinstance(state.phase, Scene) and state.phase.seat == life.haunts
        return "" if directing else _next_scene(state, life.haunts, circle)
    if ghosts := state.ghosts_of(life.seat):
        names = word_list(mortal(ghost, circle) for ghost in ghosts)
        return _("You are haunted by {ghosts}.", ghosts=names)
    return ""


def _next_scene(state: State, hauntee: Seat, circle: Circle) -> str:
    who, turns = mortal(hauntee, circle), (Turn("life", hauntee), Turn("fading", hauntee))
    before = next((state.agenda.index(turn) for turn in turns if turn in state.agenda), None)
    if before is None:
        return _("You haunt {character}, who has no scene until after the draw.", character=who)
    if before == 0:
        return _("You haunt {character}, who is next.", character=who)
    return ngettext(
        "You haunt {character}, who comes after {count} more scene.",
        "You haunt {character}, who comes after {count} more scenes.",
        before,
        count=number_word(before),
        character=who,
    )
