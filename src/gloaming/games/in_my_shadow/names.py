"""What the story's people are called inside a sentence, and what is known of them."""

import re

from gloaming.games.in_my_shadow.pack import ONE_PACK, called_as_person, in_short, is_picture
from gloaming.games.in_my_shadow.state import MAIN, Person, State
from gloaming.kit import Circle, _

_UNNAMED = {card: called_as_person(card) for card in ONE_PACK if is_picture(card)}
_UNNAMED[MAIN] = _("the Main Character")
_SOMEONE = _("someone")
_A_PHRASE = re.compile(r"(A|An|The|Her|His|Their) (?=[a-z])")


def of_everyone(state: State, circle: Circle) -> dict[str, str]:
    """What was typed also goes under further keys, for `is_named` and `in_full` to find.

    Someone with a relationship and no name goes by that.
    """
    names = dict(_UNNAMED)
    for person in state.people:
        key, name = person.key, _mid_sentence(circle.words(person.name))
        relationship = _mid_sentence(circle.words(person.relationship))
        if name or relationship:
            names[key] = names[f"named:{key}"] = name or relationship
        if name and relationship:
            names[f"related:{key}"] = relationship
        names.setdefault(key, _SOMEONE)
    return names


def at_a_seat(key: str, circle: Circle) -> str:
    """Name someone in little room, where "The queen of diamonds" would be cut short."""
    return in_short(key) if is_picture(key) and not is_named(key, circle) else circle.character(key)


def relationship_of(key: str, circle: Circle) -> str:
    """Give it if it adds anything to what they are called."""
    return circle.characters.get(f"related:{key}", "")


def in_full(key: str, circle: Circle) -> str:
    """Give a name with its relationship: Marit, her sister."""
    name, relationship = circle.character(key), relationship_of(key, circle)
    return (
        _("{name}, {relationship}", name=name, relationship=relationship) if relationship else name
    )


def notes_on(person: Person | None, circle: Circle) -> tuple[str, ...]:
    """The latest comes first, since a card has room for only a few."""
    return tuple(filter(None, map(circle.words, reversed(person.notes)))) if person else ()


def is_named(key: str, circle: Circle) -> bool:
    """Tell whether someone has a name of their own. It needs no state, so an event may ask."""
    return f"named:{key}" in circle.characters


def _mid_sentence(typed: str) -> str:
    """A phone gives "Her sister" a capital, which it should lose inside a sentence."""
    return typed[0].lower() + typed[1:] if _A_PHRASE.match(typed) else typed
