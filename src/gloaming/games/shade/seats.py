"""How each player is shown in the circle, and who is in the scene."""

from gloaming.games.shade.state import HAND, Guest, Haunting, Life, Scene, State
from gloaming.kit import Badge, Circle, Seat, Tie, _, ngettext, number_word, word_list


def badge(state: State, seat: Seat, circle: Circle) -> Badge:
    life, scene = state.find(seat), state.phase
    if life is None:
        shown = Badge(seat, _("not dealt in"))
    elif life.fate == "living":
        shown = Badge(seat, "", character=circle.words(life.name), lights=(len(life.hand), HAND))
    else:
        hauntee = state.hauntee(life)
        text = _haunts(hauntee, circle) if hauntee else _("at rest")
        shown = Badge(
            seat, text, character=_name_in_death(life, circle), ghost=life.fate == "ghost"
        )
    if not isinstance(scene, Scene):
        return shown
    if seat == scene.seat:
        if life and scene.type == "fading":
            return shown.but(
                text=_("fading"), character=_name_in_death(life, circle), directing=True
            )
        return shown.but(text=_("directing"), standing=True, directing=True)
    if part := _part(scene, seat):
        return shown.but(text=_playing(state, part, circle), standing=True)
    return shown


def ties(state: State) -> tuple[Tie, ...]:
    return tuple(Tie(life.seat, seat) for life in state.lives if (seat := state.hauntee(life)))


def company(state: State, circle: Circle) -> str:
    """Say who is in the scene with its director."""
    if not isinstance(scene := state.phase, Scene):
        return ""
    parts = (part for seat in circle.seats if (part := _part(scene, seat)))
    names = [_called(state, part, circle) for part in parts]
    if count := names.count(""):
        ghosts = number_word(count)
        names.append(ngettext("an unnamed ghost", "{count} unnamed ghosts", count, count=ghosts))
    people = word_list(dict.fromkeys(filter(None, names)))
    # Translators: Under a scene's heading: who else is in it.
    return _("with {people}", people=people) if people else ""


def _part(scene: Scene, seat: Seat) -> Guest | Haunting | None:
    return scene.guest(seat) or scene.haunting(seat)


def _name_in_death(life: Life, circle: Circle) -> str:
    """With no character above it, the player's own name would seem to be the one at rest."""
    # Translators: In place of a character's name, above "by Ana".
    return circle.words(life.name, _("A ghost") if life.fate == "ghost" else _("A life"))


def _haunts(hauntee: Seat, circle: Circle) -> str:
    return _("haunts {character}", character=circle.character(hauntee))


def _playing(state: State, part: Guest | Haunting, circle: Circle) -> str:
    if part.extra:
        role = circle.words(part.role)
        # Translators: Under a player's name: whom they are playing.
        return _("as {character}", character=role) if role else _("as someone else")
    life = state.life(part.seat)
    if life.haunts:
        return _haunts(life.haunts, circle)
    return _("standing") if life.fate == "living" else _("as a ghost")


def _called(state: State, part: Guest | Haunting, circle: Circle) -> str:
    """Give "" for a ghost with no name, which must not go by its player's."""
    if part.extra:
        return circle.words(part.role, _("someone else"))
    who = circle.character(part.seat)
    if part.seat in state.living:
        return who
    return _("{character}’s ghost", character=who) if circle.characters.get(part.seat) else ""
