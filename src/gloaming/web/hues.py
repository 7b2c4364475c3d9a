"""A deck's own colour on the site. Only its hue is used, so that any colour can be read."""

from typing import TypedDict

from gloaming.cards.theme import GREY, HUES, hex_colour, hue_of
from gloaming.table.model.table import Table

_ACCENT = ((0.46, 0.115), (0.78, 0.1))
"""The OKLCH lightness and chroma, in the light scheme and in the dark."""
_GREY_ACCENT = ((0.3, 0), (0.87, 0))
"""With no hue to tell it from dim text, it stands further from the ground."""


class Look(TypedDict):
    """The values by which `base.html` colours a page."""

    game: str
    hue: int | None


def own_hue(colour: str) -> int | None:
    return hue_of(None, colour) if colour else None


def look_of(table: Table) -> Look:
    return {"game": table.snapshot.game, "hue": own_hue(table.about.colour)}


def accents(hue: int) -> list[str]:
    """Give the accent for the light scheme and for the dark."""
    tints = _GREY_ACCENT if hue == GREY else _ACCENT
    return [hex_colour(lightness, chroma, hue) for lightness, chroma in tints]


def hues_css() -> str:
    """It is linked after the site's stylesheet, and so takes the place of a theme's accent."""
    rules = (f".hue-{h}{{--accent:light-dark({','.join(accents(h))})}}" for h in (*HUES, GREY))
    return "".join(rules)
