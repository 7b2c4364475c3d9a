"""The rows that begin with `option`: what a game is called, and how it is played."""

import re
from collections.abc import Callable, Iterator, Mapping

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.sheet.columns import key
from gloaming.kit import BadSheet, Deck, Problem, _

_TITLE, _BYLINE, _BLURB, _NOTE, _COLOUR = (
    "gameTitle", "byline", "gameBlurb", "content note", "colour",
)  # fmt: skip
_LONGEST_NOTE = 2_000
_COLOURS = {
    "red": "b03a2e", "orange": "c8692b", "brown": "8a5a2b", "gold": "b8901f", "yellow": "b8a81f",
    "green": "3d7a35", "teal": "1f7a78", "blue": "2f5fa8", "purple": "6f4aa8", "pink": "b8487f",
    "grey": "777777", "gray": "777777",
}  # fmt: skip


def _note(text: str) -> str:
    if len(text) > _LONGEST_NOTE:
        cause = _(
            "The content note has more than {limit} characters. Everyone must read it to join.",
            limit=_LONGEST_NOTE,
        )
        raise BadSheet(Problem(cause))
    return text


def _colour(text: str) -> str:
    digits = _COLOURS.get(text.casefold()) or text.casefold().removeprefix("#")
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise BadSheet(Problem(_("The colour was left out. Write one like #2f5fa8, or “blue”.")))
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


PARSERS: dict[str, Callable[[str], str]] = {
    _TITLE: str, _BYLINE: str, _BLURB: str, _NOTE: _note, _COLOUR: _colour, **settings.PARSERS,
}  # fmt: skip
DISPENSABLE = (_COLOUR, settings.PLAYERS, settings.LENGTH)
"""A game can be played without these, so a bad value is pointed out and not refused."""

_NAMES = {key(name): name for name in PARSERS} | {
    "title": _TITLE,
    "credit": _BYLINE,
    "author": _BYLINE,
    "description": _BLURB,
    "contentwarning": _NOTE,
    "color": _COLOUR,
    "reversiblecards": settings.REVERSIBLE,
}


def name_of(written: str) -> str | None:
    return _NAMES.get(key(written))


def applied(chosen: Mapping[str, str], deck: Deck) -> Deck:
    return deck.but(
        title=chosen.get(_TITLE, ""),
        byline=chosen.get(_BYLINE, ""),
        blurb=chosen.get(_BLURB, ""),
        content_note=chosen.get(_NOTE, ""),
        colour=chosen.get(_COLOUR, ""),
        settings=tuple((name, chosen[name]) for name in settings.PARSERS if name in chosen),
    )


def of_deck(deck: Deck) -> Iterator[tuple[str, str]]:
    own = (deck.title, deck.byline, deck.blurb, deck.content_note, deck.colour)
    named = (*zip((_TITLE, _BYLINE, _BLURB, _NOTE, _COLOUR), own, strict=True), *deck.settings)
    return ((name, value) for name, value in named if value and name in PARSERS)
