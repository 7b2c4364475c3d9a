"""What is on a Shade table. Hands are open, so everyone may see everything but the spare cards."""

from collections.abc import Iterator

from gloaming.games.shade import draws, lives, stages
from gloaming.games.shade.cards import DEATH, Look, losing, shown, unstruck
from gloaming.games.shade.guidance import moment, task
from gloaming.games.shade.script import STAGE_TEXTS, STAGE_TITLES, scene_heading
from gloaming.games.shade.state import (
    OLD_AGE,
    Draw,
    Drawn,
    Guest,
    Haunting,
    Life,
    Scene,
    State,
    Turn,
)
from gloaming.kit import (
    Badge,
    Block,
    Card,
    Circle,
    PrivateView,
    Register,
    Seat,
    TitleCard,
    View,
    Zone,
    _,
    capitalised,
    joined,
    ngettext,
    number_word,
    word_list,
)

_YOUR_TRAITS, _YOUR_ABILITIES = _("Your traits"), _("Your abilities")


def public(state: State, circle: Circle) -> View:
    return moment(state, circle).but(
        title_card=_title_card(state),
        blocks=tuple(_blocks(state, circle)),
        badges=tuple(_badge(state, seat, circle) for seat in circle.seats),
    )


def private(state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
    return PrivateView(
        task(state, viewer, circle),
        blocks=tuple(_hand(state, viewer, circle)),
        folded=("hauntings",) if viewer else (),
    )


def _title_card(state: State) -> TitleCard | None:
    match state.phase:
        case Scene("life", seat) if seat == state.opener:
            number = _(
                "Stage {number} of {last}",
                number=number_word(state.stage),
                last=number_word(OLD_AGE),
            )
            return TitleCard(number, STAGE_TITLES[state.stage - 1], STAGE_TEXTS[state.stage - 1])
        case Scene("epilogue", seat) if seat == state.opener:
            return TitleCard(_("Afterwards"), _("Epilogues"), _("One moment from each life."))
    return None


def _blocks(state: State, circle: Circle) -> Iterator[Block]:
    phase = state.phase
    if state.drawn:
        yield _drawn(state.drawn, circle)
    if isinstance(phase, Draw):
        yield _backs(state, phase, circle)
    if isinstance(phase, Scene) and phase.stage:
        held = unstruck(state.life(phase.seat).held_in(phase.stage), circle)
        title = scene_heading("life", circle.character(phase.seat), phase.stage)
        yield Zone("then", title, shown(held, circle, "top"))
    if (hauntings := lives.hauntings(state, circle)).links:
        yield hauntings
    hands = (lives.item(life, circle, _look(state, life)) for life in state.lives)
    yield Register("lives", _("Everyone’s hands"), tuple(hands), folded=True)


def _look(state: State, life: Life) -> Look:
    """A ghost needs its abilities, but its own death and epilogue show who it was in life."""
    directing = isinstance(state.phase, Scene) and state.phase.seat == life.seat
    return "bottom" if life.fate == "ghost" and not directing else "top"


def _drawn(drawn: Drawn, circle: Circle) -> Zone:
    who = circle.character(drawn.seat)
    if drawn.card is None:
        return Zone("drawn", _("{character} has died", character=who), (DEATH.but(turning=True),))
    cards = shown(unstruck([drawn.card], circle), circle, "lost")
    turned = tuple(card.but(turning=True) for card in cards)
    return Zone("drawn", losing(who, drawn.card, circle), turned)


def _backs(state: State, draw: Draw, circle: Circle) -> Zone:
    size = draws.hand_size(state, draw.seat)
    if state.death_in_hand:
        odds = _("One of these {number} is Death.", number=number_word(size))
    else:
        odds = _("None of these {number} is Death.", number=number_word(size))
    title = _("{player}’s hand", player=circle.name(draw.seat))
    return Zone("draw", title, (Card(),) * size, joined((odds, _tally(state.deaths, state.cap))))


def _tally(deaths: int, cap: int | None) -> str:
    match deaths, cap:
        case _, 0:
            return _("No child dies at this table.")
        case 0, None:
            return _("No deaths at this stage so far, and there is no limit.")
        case 0, int(limit):
            return _(
                "No deaths at this stage so far, and the limit is {limit}.",
                limit=number_word(limit),
            )
        case _, int(limit):
            tally = ngettext(
                "{count} death at this stage so far, and the limit is {limit}.",
                "{count} deaths at this stage so far, and the limit is {limit}.",
                deaths,
                count=number_word(deaths),
                limit=number_word(limit),
            )
        case _:
            tally = ngettext(
                "{count} death at this stage so far, and there is no limit.",
                "{count} deaths at this stage so far, and there is no limit.",
                deaths,
                count=number_word(deaths),
            )
    return capitalised(tally)


def _badge(state: State, seat: Seat, circle: Circle) -> Badge:
    life, scene = state.find(seat), state.phase
    if isinstance(scene, Scene):
        if seat == scene.seat:
            fading = scene.type == "fading"
            return Badge(seat, _("fading") if fading else _("directing"), standing=not fading)
        if part := scene.guest(seat) or scene.haunting(seat):
            return Badge(seat, _playing(state, part, circle), standing=True)
    if life is None:
        return Badge(seat, _("not yet dealt in"))
    if life.haunts:
        return Badge(seat, _("haunts {player}", player=circle.name(life.haunts)))
    if life.fate != "living":
        return Badge(seat, _("at rest"))
    if not life.hand:
        return Badge(seat, _("no traits"))
    traits = len(life.hand)
    return Badge(
        seat, ngettext("{count} trait", "{count} traits", traits, count=number_word(traits))
    )


def _playing(state: State, part: Guest | Haunting, circle: Circle) -> str:
    if part.extra:
        role = circle.words(part.role)
        # Translators: Under a player's name: whom they are playing.
        return _("as {character}", character=role) if role else _("as someone else")
    if part.seat not in state.living:
        return _("as a ghost")
    who = circle.character(part.seat)
    return "" if who == circle.name(part.seat) else _("as {character}", character=who)


def _hand(state: State, viewer: Seat | None, circle: Circle) -> Iterator[Zone]:
    """A spectator is shown the director's. An epilogue's earlier hand takes the place of all."""
    phase = state.phase
    if isinstance(phase, Scene) and phase.stage:
        return
    if life := state.find(viewer):
        look = _look(state, life)
        title = _YOUR_ABILITIES if look == "bottom" else _YOUR_TRAITS
        yield Zone("hand", title, lives.cards(life, circle, look), _haunting(state, life, circle))
    elif viewer is not None:
        yield Zone("hand", _YOUR_TRAITS, (), _latecomer(state))
    elif isinstance(phase, Scene):
        title = _("{character}’s traits", character=circle.character(phase.seat))
        yield Zone("hand", title, lives.cards(state.life(phase.seat), circle, "top"))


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
    if state.part != "epilogues" and (ghosts := state.ghosts_of(life.seat)):
        return _("You are haunted by {ghosts}.", ghosts=word_list(map(circle.character, ghosts)))
    return ""


def _next_scene(state: State, hauntee: Seat, circle: Circle) -> str:
    player, turns = circle.name(hauntee), (Turn("life", hauntee), Turn("fading", hauntee))
    before = next((state.agenda.index(turn) for turn in turns if turn in state.agenda), None)
    if before is None:
        return _("You haunt {player}, who has no scene until after the draw.", player=player)
    if before == 0:
        return _("You haunt {player}, who is next.", player=player)
    return ngettext(
        "You haunt {player}, who comes after {count} more scene.",
        "You haunt {player}, who comes after {count} more scenes.",
        before,
        count=number_word(before),
        player=player,
    )
