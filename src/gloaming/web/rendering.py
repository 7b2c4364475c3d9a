"""Templates. A piece of a screen is a pure function of its values, so each is rendered once."""

import secrets
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from gloaming import limits
from gloaming.cards.markup import plain_text, safe_html
from gloaming.cards.relations import draw_relations
from gloaming.kit import Offer, Text, listed
from gloaming.table.engine import moves
from gloaming.web.settings import Settings

_MOVE = " data-move>"
"""Ends the opening tag of every move's form. No player's text can hold it, for its bare `>`."""


class Piece(NamedTuple):
    """Part of a screen: where it goes, the macro that draws it (`file.macro`), and its values."""

    slot: str
    macro: str
    values: tuple[Hashable, ...]


def is_tucked_away(offer: Offer) -> bool:
    """What is optional and needs filling in stays folded until it is wanted."""
    needs_typing = any(isinstance(field, Text) for field in offer.fields)
    return not offer.required and (needs_typing if offer.instant else bool(offer.fields))


def _qr(address: str) -> Markup:
    code = segno.make(address, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, svgclass="qr", border=3, light="#fff"))


class Renderer:
    def __init__(self, settings: Settings, assets_version: str) -> None:
        self._templates = Environment(
            loader=PackageLoader("gloaming.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        # A piece is wanted by one table's screens at one moment; a card or a form, again and again.
        self._piece = lru_cache(maxsize=128)(self._macro)
        part = lru_cache(maxsize=2048)(lambda name, *values: Markup(self._macro(name, values)))
        self._templates.globals.update(
            root=settings.prefix,
            static=f"{settings.prefix}/static/{assets_version}",
            settings=settings,
            limits=limits,
            pause_key=moves.PAUSE,
            once=part,
            qr=_qr,
            is_tucked_away=is_tucked_away,
        )
        self._templates.filters.update(
            drawn=lambda relations: Markup(draw_relations(relations)),
            formatted=lambda text: Markup(safe_html(text)),
            plain=plain_text,
            listed=listed,
        )

    def _macro(self, name: str, values: tuple[Hashable, ...]) -> str:
        file, _, macro = name.partition(".")
        module = self._templates.get_template(f"parts/{file}.html").module
        return str(getattr(module, macro)(*values))

    def piece(self, name: str, piece: Piece) -> str:
        return f'<div id="{name}" class="piece">{self._piece(piece.macro, piece.values)}</div>'

    def page(self, name: str, pieces: Mapping[str, Piece] | None = None, **values: object) -> str:
        def slot(which: str) -> Markup:
            inside = (self.piece(*each) for each in (pieces or {}).items() if each[1].slot == which)
            return Markup(f'<div id="{which}" class="slot">{"".join(inside)}</div>')

        html = self._templates.get_template(f"pages/{name}.html").render(slot=slot, **values)
        # Forms are rendered once for every page. The script knows where to post them and gives each
        # submission an id; a browser without it has to be told both, here.
        request_id = f'<input type="hidden" name="request_id" value="{secrets.token_hex(8)}">'
        return html.replace(_MOVE, f' action="{escape(values["here"])}"{_MOVE}{request_id}')
