"""Runs typst on a layout, and gives it the data that the book and the printables both use.

The layouts in `layouts/` are fixed and hold no words. Everything that anyone typed reaches them as
JSON, so none of it is ever read as markup. Neither it nor any picture touches the disk.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias

from gloaming.book.card_pictures import as_svg
from gloaming.book.presentation import caption_lines, card_layout, has_portraits
from gloaming.book.writing_systems import by_writing_system
from gloaming.cards.faces import draw_face
from gloaming.cards.markup import Paragraph, Run, paragraphs
from gloaming.cards.picture_ids import size_of
from gloaming.i18n import Language, _, encode_json
from gloaming.kit import Card, Item, Register

Paper: TypeAlias = Literal["a4", "a5", "letter"]
Data: TypeAlias = dict[str, Any]

_LAYOUTS = Path(__file__).with_name("layouts")
# Only typst can tell which fonts it lacks, so the layout fills in `{scripts}`.
_FONT_NOTICE = _(
    "The machine that made this PDF has no font for some of its characters, which may appear as "
    "boxes: {scripts}. Install a font that has them, such as one of the Noto family, and make the "
    "PDF again."
)


def typeset(
    layout: str, data: Data, paper: Paper, language: Language, pictures: Mapping[str, bytes]
) -> bytes:
    """Make a PDF. Any message in `data` is translated on the way."""
    import typst  # It is large, and a server loads it only in a worker process.

    content = encode_json(data | {"font-notice": _FONT_NOTICE}, language).decode()
    inputs = {
        "data": content,
        "scripts": encode_json(by_writing_system(content, language)).decode(),
        "paper": "us-letter" if paper == "letter" else paper,
        "lang": language.locale.language,
        **{name: as_svg(name, jpeg) for name, jpeg in pictures.items()},
    }
    return typst.compile(_LAYOUTS / layout, root=_LAYOUTS, sys_inputs=inputs)


def register_data(register: Register) -> Data:
    return {
        "title": register.title,
        "note": register.note,
        "items": [*map(_item, register.items)],
        "portraits": has_portraits(register),
    }


def _item(item: Item) -> Data:
    return {"title": item.title, "text": item.text, "notes": item.notes, **cards_data(item.cards)}


def cards_data(cards: Sequence[Card]) -> Data:
    """Give the keys that `card-rows` in `cards.typ` reads from a scene, a passage or an item."""
    return {"cards": [*map(card_data, cards)], "card-layout": card_layout(cards)}


def card_data(card: Card) -> Data:
    return {
        "face": draw_face(card.face) if card.face else "",
        "name": card.label,
        "top": _half(card.top, card.markup),
        "bottom": _half(card.bottom, card.markup),
        "caption": caption_lines(card),
        "look": card.look,
        "markup": card.markup,
        "picture": card.picture
        and {"id": card.picture, "alt": card.alt, **size_of(card.picture)._asdict()},
    }


def _half(text: str, markup: bool) -> tuple[Paragraph, ...]:
    if markup:
        return paragraphs(text)
    return (Paragraph((Run(text),)),) if text else ()
