"""The book and a game's printables, typeset by typst.

The layouts in `layouts/` are fixed. Everything that anyone typed reaches them as JSON, so none of
it is ever read as markup, and none of it touches the disk.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, TypeAlias, assert_never

import msgspec

from gloaming.book import wording
from gloaming.book.binding import Book, Chapter, Scene
from gloaming.book.drawing import draw
from gloaming.book.faces import draw_face
from gloaming.book.markup import Paragraph, Run, paragraphs
from gloaming.book.scripts import by_script
from gloaming.kit import (
    About,
    Card,
    CardSheets,
    FormSheet,
    Printable,
    ReferenceSheet,
    Register,
    Relations,
)
from gloaming.kit.journal import Passage

Paper: TypeAlias = Literal["a4", "letter"]
_Data: TypeAlias = dict[str, Any]

_LAYOUTS = Path(__file__).with_name("layouts")


def as_pdf(book: Book, paper: Paper = "a4") -> bytes:
    data = {
        "title": book.title,
        "subtitle": wording.subtitle(book.title, book.game, book.finished),
        "subject": book.subject,
        "note": book.content_note,
        "players": book.players,
        "chapters": [_chapter(chapter) for chapter in book.chapters],
        "ending": wording.ending(book.finished),
        "cast": [_part(part) for part in book.cast],
        "credit": book.credit,
        "colophon": wording.COLOPHON,
        "headings": {
            "note": wording.NOTE,
            "players": wording.PLAYERS,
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
        "credit": wording.credit_of(about),
        "sheets": [_sheet(printable) for printable in printables],
    }
    return _typeset("printables.typ", data, paper)


def _typeset(layout: str, data: _Data, paper: Paper) -> bytes:
    import typst  # It is large, and a server leaves it to the press's worker.

    content = msgspec.json.encode(data).decode()
    inputs = {
        "data": content,
        "scripts": msgspec.json.encode(by_script(content)).decode(),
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
        "passages": [_passage(passage) for passage in _run_together(scene.passages)],
    }


def _run_together(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Join the referee's bare sentences into paragraphs, which read as a chronicle, not a log."""

    def is_bare(passage: Passage) -> bool:
        return passage.style == "event" and not (passage.words or passage.detail or passage.cards)

    for bare, group in groupby(passages, is_bare):
        run = [*group]
        yield from [run[0].but(text=" ".join(each.text for each in run))] if bare else run


def _passage(passage: Passage) -> _Data:
    name, direction = wording.cue(passage)
    return {
        "style": passage.style,
        "text": passage.text,
        "detail": passage.detail,
        "cards": _cards(passage.cards),
        "words": passage.words,
        "name": name,
        "direction": direction,
        "author": wording.signature(passage),
    }


def _part(part: Register | Relations) -> _Data:
    if isinstance(part, Relations):
        return {"title": part.title, "drawing": draw(part), "sentences": part.sentences()}
    items = [
        {"title": item.title, "text": item.text, "notes": item.notes, "cards": _cards(item.cards)}
        for item in part.items
    ]
    return {"title": part.title, "note": part.note, "items": items}


def _cards(cards: Sequence[Card]) -> list[_Data]:
    return [
        {
            "face": draw_face(card.face) if card.face else "",
            "name": card.name,
            "top": _half(card.top, card.markup),
            "bottom": _half(card.bottom, card.markup),
            "caption": card.caption,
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
