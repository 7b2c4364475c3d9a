"""Draws a `Constellation`: one person in the middle, joined by threads to a column on each side."""

from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from gloaming.cards.faces import draw_corner
from gloaming.cards.lettering import QUIET, drawing, fitted, label, size_for, wrap
from gloaming.kit import Constellation, Figure

_WIDTH, _COLUMN = 330, 110
_EMBLEM, _GAP, _STRIP = 34, 14, 90
_NAME_SIZE, _TEXT_SIZE = 15, 12


class _Drawn(NamedTuple):
    """A figure, drawn down from (0, 0), which is the top of its card."""

    svg: str
    height: float


def draw_constellation(picture: Constellation, links: Mapping[str, str]) -> str:
    """`links` has the address that a tap on a figure leads to, by its key."""

    def drawn(figure: Figure) -> _Drawn:
        return _figure(figure, picture.parts, links.get(figure.key, ""))

    centre, around = drawn(picture.centre), [*map(drawn, picture.around)]
    sides = {-1: around[::2], 1: around[1::2]}
    heights = {side: sum(each.height + _GAP for each in column) for side, column in sides.items()}
    height = max(centre.height + _GAP, *heights.values()) + 2
    middle, top = _WIDTH / 2, (height - _GAP - centre.height) / 2

    threads, figures = "", f'<g class="accent">{_at(centre, middle, top)}</g>'
    for side, column in sides.items():
        x, y = middle + side * _COLUMN, (height - heights[side]) / 2
        for each in column:
            threads += _thread(side, top + _EMBLEM / 2, y + _EMBLEM / 2)
            figures += _at(each, x, y)
            y += each.height + _GAP
    lines = f'<path d="{threads}" fill="none" stroke="currentColor" stroke-opacity=".35"/>'
    for line in wrap(picture.legend, _WIDTH / _TEXT_SIZE * 1.15):
        height += 15
        figures += label(line, middle, height - 4, _TEXT_SIZE, more=QUIET)
    return drawing(lines * bool(threads) + figures, _WIDTH, height)


def _at(drawn: _Drawn, x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">{drawn.svg}</g>'


def _thread(side: int, start: float, stop: float) -> str:
    """Go from card to card, turning between the columns, where there are no words."""
    near, turn, far = (_WIDTH / 2 + side * x for x in (17, _COLUMN / 2 + 8, _COLUMN - 17))
    back = _WIDTH / 2 + side * (_COLUMN / 2 - 8)
    return f"M{near:g} {start:g}C{turn + side * 14:g} {start:g} {back:g} {stop:g} {far:g} {stop:g}"


def _figure(figure: Figure, parts: int, link: str) -> _Drawn:
    disc = f'<circle cy="{_EMBLEM / 2:g}" r="12" fill="none" stroke="currentColor"/>'
    svg, y = draw_corner(figure.face, _EMBLEM) if figure.face else disc, float(_EMBLEM)
    for text, usual, more in ((figure.name, _NAME_SIZE, ""), (figure.text, _TEXT_SIZE, QUIET)):
        size = size_for(text, _COLUMN - 6, usual)
        for line in fitted(text, (_COLUMN - 6) / size, most=3):
            y += size + 2
            svg += label(line, 0, y, size, more=more)
    y += 16
    svg += _strip(figure.marks, parts, y)
    if link:  # The list beside the picture has the same links, for the keyboard.
        area = f'<rect x="-50" width="100" height="{y:g}" fill-opacity="0"/>'
        svg = f'<a href="{escape(link)}" tabindex="-1">{area}{svg}</a>'
    return _Drawn(svg, y)


def _strip(marks: tuple[float, ...], parts: int, y: float) -> str:
    """Draw a dash for each part of the story, with the marks standing on them."""
    each, gap = _STRIP / parts, 4
    dashes = f"M{(gap - _STRIP) / 2:g} {y:g}" + f"h{each - gap:g}m{gap} 0" * parts
    svg = f'<path d="{dashes}" stroke="currentColor" stroke-opacity=".45"/>'
    places = ((gap - _STRIP) / 2 + int(mark) * each + mark % 1 * (each - gap) for mark in marks)
    if ticks := "".join(f"M{x:.1f} {y:g}v-8" for x in places):
        svg += f'<path class="accent" d="{ticks}" stroke="currentColor" stroke-width="1.6"/>'
    return svg
