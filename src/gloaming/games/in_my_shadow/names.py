"""What the story's people are called inside a sentence."""

import re

from gloaming.games.in_my_shadow.pack import ONE_PACK, called, is_picture
from gloaming.games.in_my_shadow.state import MAIN, State
from gloaming.kit import Circle, _

_UNNAMED = {card: called(card) for card in ONE_PACK if is_picture(card)}
_UNNAMED[MAIN] = _("the Main Character")
_SOMEONE = _("someone")
_A_PHRASE = re.compile(r"(A|An|The|Her|His|Their) (?=[a-z])")


def of_everyone(state: State, circle: Circle) -> dict[str, str]:
    """A name that was typed also goes under a second key, for `is_named` to find."""
    words = {picture: state.proposal(picture) for picture in state.pictures}
    words |= {person.key: person.name for person in state.people}
    names = dict(_UNNAMED)
    for key, name in words.items():
        if typed := circle.words(name):
            names[key] = names[f"named:{key}"] = _mid_sentence(typed)
        else:
            names.setdefault(key, _SOMEONE)
    return names


def is_named(key: str, circle: Circle) -> bool:
    """Tell whether someone has a name of their own. It needs no state, so an event may ask."""
    return f"named:{key}" in circle.characters


def _mid_sentence(typed: str) -> str:
    """A phone gives "Her sister" a capital, which it should lose inside a sentence."""
    return typed[0].lower() + typed[1:] if _A_PHRASE.match(typed) else typed
