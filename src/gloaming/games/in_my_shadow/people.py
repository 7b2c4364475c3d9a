"""The Main Character and those around them, as the People drawer and the book show them."""

from functools import lru_cache
from itertools import groupby

from gloaming.games.in_my_shadow.names import is_named, notes_on, relationship_of
from gloaming.games.in_my_shadow.pack import JOKER
from gloaming.games.in_my_shadow.register import DEAD, UNBORN
from gloaming.games.in_my_shadow.script import LAST_ACT, act_name
from gloaming.games.in_my_shadow.state import MAIN, Appearance, Person, State
from gloaming.kit import (
    Card,
    Circle,
    Constellation,
    Figure,
    Item,
    Register,
    Words,
    _,
    capitalised,
    joined,
    ngettext,
    word_list,
)

_LEGEND = _("Under each name are the five acts, with a mark for every scene that they were in.")
_INCOMPLETE = _("This game began before such marks were kept, so its earlier scenes have none.")
_MAIN_CHARACTER, _MINOR = _("The Main Character"), _("A minor character")


def cast(state: State, circle: Circle) -> Register:
    # All that it is made from, so that laying a number card does not make it again.
    details = (state.age, state.pronouns)
    known = (state.everyone, details, state.scenes_per_act, state.appearances_missing)
    return circle.recall(_cast, *known)


def _cast(
    everyone: tuple[Person, ...],
    details: tuple[Words | None, ...],
    scenes_per_act: int,
    appearances_missing: bool,
    circle: Circle,
) -> Register:
    people = _by_standing(everyone)
    # An act may have been longer than those that are dealt now.
    lengths = dict.fromkeys(range(1, LAST_ACT + 1), scenes_per_act)
    for each in (each for person in people for each in person.appearances):
        lengths[each.act] = max(lengths[each.act], each.scene)

    items, figures = [], []
    for person in people:
        name, facts = _name(person, circle), _facts(person, details, circle)
        cards = (Card(face=person.key),) if person.has_card else ()
        text = joined((*facts, *_scenes(person.appearances)), " · ")
        if person.key == MAIN and not text:  # Or it would read as a heading over the others.
            text = _("Played by whoever holds the Joker")
        items.append(Item(name, text, notes_on(person, circle), cards, key=person.key))
        face = JOKER if person.key == MAIN else person.key if person.has_card else ""
        marks = tuple(a.act - 1 + (a.scene - 0.5) / lengths[a.act] for a in person.appearances)
        figures.append(Figure(name, joined(facts, " · "), face, marks, person.key))
    legend = joined((_LEGEND, _INCOMPLETE)) if appearances_missing else _LEGEND
    picture = Constellation(figures[0], tuple(figures[1:]), LAST_ACT, legend)
    return Register("cast", _("The cast"), tuple(items), picture=picture)


def named(state: State, circle: Circle) -> list[str]:
    return [
        _name(each, circle) for each in _by_standing(state.everyone) if is_named(each.key, circle)
    ]


def _by_standing(everyone: tuple[Person, ...]) -> list[Person]:
    return sorted(everyone, key=lambda person: (person.key != MAIN, not person.has_card))


def subject(state: State, circle: Circle) -> str:
    keys = (person.key for person in state.people if is_named(person.key, circle))
    return word_list([*map(circle.character, keys)][:4])


def _name(person: Person, circle: Circle) -> str:
    return circle.words(person.name) or capitalised(circle.character(person.key))


def _facts(person: Person, details: tuple[Words | None, ...], circle: Circle) -> tuple[str, ...]:
    if person.key == MAIN:
        role = _MAIN_CHARACTER if is_named(MAIN, circle) else ""
        return role, *map(circle.words, details)
    relationship = relationship_of(person.key, circle)
    return (
        capitalised(relationship) if relationship else "" if person.has_card else _MINOR,
        DEAD.label if person.dead else "",
        UNBORN.label if person.unborn else "",
    )


def _scenes(appearances: tuple[Appearance, ...]) -> list[str]:
    return [_in_one_act(*scenes) for _act, scenes in groupby(appearances, lambda each: each.act)]


@lru_cache(maxsize=256)
def _in_one_act(*scenes: Appearance) -> str:
    return ngettext(
        "{act}, scene {numbers}",
        "{act}, scenes {numbers}",
        len(scenes),
        act=act_name(scenes[0].act),
        numbers=word_list(str(each.scene) for each in scenes),
    )
