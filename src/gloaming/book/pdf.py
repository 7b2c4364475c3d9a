"""The book and a game's printables, typeset by typst.

The layouts in `layouts/` are fixed. Everything that anyone typed reaches them as JSON, so none of
it is ever read as markup, and none of it touches the disk.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias, assert_never

from gloaming.book import wording
from gloaming.book.binding import Book, Chapter, Scene
from gloaming.book.editing import edited, has_card_beside, has_portraits, spread
from gloaming.book.scripts import by_script
from gloaming.cards.drawing import draw
from gloaming.cards.faces import draw_face
from gloaming.cards.markup import Paragraph, Run, paragraphs
from gloaming.cards.theme import hue_of
from gloaming.i18n import encode_json
from gloaming.kit import (
    About,
    Card,
    CardSheets,
    FormSheet,
    Item,
    Printable,
    ReferenceSheet,
    Register,
    Relations,
)
from gloaming.table.model.passage import Passage

Paper: TypeAlias = Literal["a4", "letter"]
_Data: TypeAlias = dict[str, Any]

_LAYOUTS = Path(__file__).with_name("layouts")


def as_pdf(book: Book, paper: Paper = "a4") -> bytes:
    data = {
        "title": book.title,
        "short-title": wording.running_title(book.title),
        "hue": book.hue,
        "subtitle": wording.subtitle(book.title, book.game, book.finished),
        "subject": book.subject,
        "note": book.content_note,
        "players": book.players,
        "chapters": [_chapter(chapter) for chapter in edited(book).chapters],
        "ending": wording.ending(book.finished),
        "cast": [_part(part) for part in book.cast],
        "credit": book.credit,
        "colophon": wording.COLOPHON,
        "headings": {
            "note": wording.NOTE,
            "contents": wording.CONTENTS,
            "cast": wording.CAST,
        },
    }
    return _typeset("book.typ", data, paper)


def printables_pdf(
    title: str, about: About, printables: Sequence[Printable], paper: Paper = "a4"
) -> bytes:
    data = {
        "title": title,
        "hue": hue_of(about.theme),
        "credit": about.credit,
        "sheets": [_sheet(printable) for printable in printables],
    }
    return _typeset("printables.typ", data, paper)


def _typeset(layout: str, data: _Data, paper: Paper) -> bytes:
    import typst  # It is large, and a server leaves it to the press's worker.

    content = encode_json(data).decode()
    inputs = {
        "data": content,
        "scripts": encode_json(by_script(content)).decode(),
        "paper": {"a4": "a4", "letter": "us-letter"}[paper],
    }
    return typst.compile(_LAYOUTS / layout, root=_LAYOUTS, sys_inputs=inputs)


def _chapter(chapter: Chapter) -> _Data:
    number, name = wording.split_heading(chapter.title)
    return {
        "title": chapter.title,
        "number": number,
        "name": name,
        "detail": chapter.detail,
        "scenes": [_scene(scene) for scene in chapter.scenes],
    }


def _scene(scene: Scene) -> _Data:
    return {
        "title": scene.title,
        "detail": scene.detail,
        "cards": _cards(scene.cards),
        "spread": spread(scene.cards),
        "passages": [_passage(passage) for passage in scene.passages],
    }


def _passage(passage: Passage) -> _Data:
    name, direction = wording.cue(passage)
    return {
        "style": passage.style,
        "text": passage.text,
        "detail": passage.detail,
        "cards": _cards(passage.cards),
        "spread": spread(passage.cards),
        "beside": has_card_beside(passage),
        "words": passage.words,
        "name": name,
        "direction": direction,
        "author": wording.signature(passage),
    }


def _part(part: Register | Relations) -> _Data:
    if isinstance(part, Relations):
        return {"title": part.title, "drawing": draw(part), "sentences": part.sentences()}
    items = [_item(item) for item in part.items]
    portraits = has_portraits(part)
    return {"title": part.title, "note": part.note, "items": items, "portraits": portraits}


def _item(item: Item) -> _Data:
    return {
        "title": item.title,
        "text": item.text,
        "notes": item.notes,
        "cards": _cards(item.cards),
        "spread": spread(item.cards),
    }


def _cards(cards: Sequence[Card]) -> list[_Data]:
    return [
        {
            "face": draw_face(card.face) if card.face else "",
            "name": card.name,
            "top": _half(card.top, card.markup),
            "bottom": _half(card.bottom, card.markup),
            "caption": [line for line in wording.split_caption(card.caption) if line],
            "look": card.look,
            "markup": card.markup,
        }
        for card in cards
    ]


def _half(text: str, markup: bool) -> tuple[Paragraph, ...]:
    if markup:
        return paragraphs(text)
    return (Paragraph((Run(text),)),) if text else ()


def _sheet(sheet: Printable) -> _Data:
    match sheet:
        case CardSheets(title, cards):
            return {"kind": "cards", "title": title, "cards": _cards(cards)}
        case ReferenceSheet(title, sections):
            return {"kind": "reference", "title": title, "sections": [*map(_part, sections)]}
        case FormSheet(title, columns, rows):
            return {"kind": "form", "title": title, "columns": columns, "rows": rows}
        case _:
            assert_never(sheet)
