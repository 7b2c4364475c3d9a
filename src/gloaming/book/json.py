"""The book as JSON. Its keys are public, so a field that is added elsewhere must not show here."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec

from gloaming.book.structure import Book, Chapter, Scene
from gloaming.i18n import encode_json
from gloaming.kit import Card, Item, Register, Relations
from gloaming.table.model.passage import Passage

_Object: TypeAlias = dict[str, Any]


def as_json(book: Book) -> bytes:
    story = {
        "title": book.title,
        "game": book.rules or book.game,
        "subject": book.subject,
        "content_note": book.content_note,
        "credit": book.credit,
        "players": book.players,
        "finished": book.finished,
        "chapters": [*map(_chapter, book.chapters)],
        "cast": [_cast(section.content) for section in book.cast],
        "given_title": book.given_title,
        "dedication": book.dedication,
        "began": book.began,
        "people": book.people,
    }
    return msgspec.json.format(encode_json(story, book.language), indent=2) + b"\n"


def _chapter(chapter: Chapter) -> _Object:
    scenes = [*map(_scene, chapter.scenes)]
    return {"title": chapter.title, "detail": chapter.detail, "scenes": scenes}


def _scene(scene: Scene) -> _Object:
    return {
        "title": scene.title,
        "detail": scene.detail,
        "cards": _cards(scene.cards),
        "passages": [*map(_passage, scene.passages)],
        "given_title": scene.given_title,
    }


def _passage(passage: Passage) -> _Object:
    return {
        "id": passage.id,
        "style": passage.style,
        "text": passage.text,
        "detail": passage.detail,
        "cards": passage.cards and _cards(passage.cards),
        "words": passage.words,
        "author": passage.author,
        "speaker": passage.speaker,
        "struck": passage.struck,
    }


def _cards(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(
        card.but(caption=card.full_caption, meaning="") if card.meaning else card for card in cards
    )


def _item(item: Item) -> Item:
    return Item(item.title, item.text, item.notes, _cards(item.cards))


def _cast(content: Register | Relations) -> Register | _Object:
    if isinstance(content, Register):
        items = tuple(map(_item, content.items))
        return Register(content.id, content.title, items, content.note, content.folded)
    people = tuple(map(_item, content.people))
    relations: _Object = msgspec.to_builtins(content.but(people=people), enc_hook=str)
    for link in relations["links"]:
        del link["sentence"]
    return relations
