"""Cuts a long book, or a large deck's printables, into volumes that each fit in a worker's memory.

Typesetting takes memory in proportion to weight. The unit is a letter of prose, which takes about
350 bytes, and the other weights were measured against it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from gloaming.book.printables import CARDS_PER_PAGE
from gloaming.book.structure import Book, Chapter, Scene
from gloaming.i18n import Language, _, translate
from gloaming.kit import Card, CardSheets, Printable
from gloaming.table.model.passage import Passage

T = TypeVar("T")

WHOLE = 2_100_000
"""The most that is left in one piece: 5,000 lines of 200 characters, and their scenes."""
VOLUME = 1_000_000

_UNSPACED = re.compile(r"\S{20,}")


def line_weight(text: str) -> int:
    return 200 + _text_weight(text)


def _text_weight(text: str) -> int:
    breaks = 15 * text.count("\n") + 35 * len(re.findall(r"\n[^\S\n]*\n", text))
    unspaced = 3 * sum(map(len, _UNSPACED.findall(text)))
    return len(text.encode()) + breaks + unspaced + 5 * text.count("*")


def _cards_weight(cards: Iterable[Card]) -> int:
    return sum(500 + _text_weight(card.top + card.bottom) + _picture_weight(card) for card in cards)


def _picture_weight(card: Card) -> int:
    """Typst copies a JPEG without decoding it, and a deck's are a few megabytes in all."""
    return 1_500 + len(card.alt) if card.picture else 0


def _cut(items: Sequence[T], weigh: Callable[[T], int]) -> list[list[T]]:
    """Fill each volume in turn, so that the earlier ones stay the same as a story grows."""
    weights = [*map(weigh, items)]
    if sum(weights) <= WHOLE:
        return [[*items]]
    volumes: list[list[T]] = []
    room = 0
    for item, weight in zip(items, weights, strict=True):
        if weight > room:
            volumes.append([])
            room = VOLUME
        volumes[-1].append(item)
        room -= weight
    return volumes


class _Place(NamedTuple):
    """Somewhere that a volume can begin: at a scene's heading and first passage, or a later one."""

    chapter: int
    scene: int
    passage: int
    weight: int


def book_volumes(book: Book) -> list[Book]:
    """Give the book itself if it is short enough. Otherwise only the last volume has the cast."""
    parts = _cut([*_places(book)], lambda place: place.weight)
    if len(parts) == 1:
        return [book]
    return [
        book.but(
            chapters=tuple(_chapters(book, part)),
            cast=book.cast if number == len(parts) else (),
            volume=number,
            volumes=len(parts),
        )
        for number, part in enumerate(parts, 1)
    ]


def _places(book: Book) -> Iterator[_Place]:
    for c, chapter in enumerate(book.chapters):
        if not chapter.scenes:
            yield _Place(c, 0, 0, line_weight(chapter.detail))
        for s, scene in enumerate(chapter.scenes):
            weights = [*map(_passage_weight, scene.passages)] or [0]
            weights[0] += line_weight(scene.detail) + _cards_weight(scene.cards)
            yield from (_Place(c, s, p, weight) for p, weight in enumerate(weights))


def _passage_weight(passage: Passage) -> int:
    return line_weight(passage.text + passage.words + passage.detail) + _cards_weight(passage.cards)


def _chapters(book: Book, places: Sequence[_Place]) -> Iterator[Chapter]:
    for number, group in groupby(places, lambda place: place.chapter):
        chapter, within = book.chapters[number], [*group]
        if within[0].scene or within[0].passage:
            chapter = chapter.but(
                title=_continued(chapter.title, book.language),
                name=_continued(chapter.name, book.language),
                detail="",
            )
        if chapter.scenes:
            chapter = chapter.but(scenes=tuple(_scenes(chapter, within, book.language)))
        yield chapter


def _scenes(chapter: Chapter, places: Sequence[_Place], language: Language) -> Iterator[Scene]:
    for number, group in groupby(places, lambda place: place.scene):
        scene, kept = chapter.scenes[number], [place.passage for place in group]
        if kept[0]:
            title = _continued(scene.given_title or scene.title, language)
            scene = scene.but(title=title, given_title="", detail="", cards=())
        yield scene.but(passages=scene.passages[kept[0] : kept[-1] + 1])


def _continued(title: str, language: Language) -> str:
    return title and translate(_("{title}, continued", title=title), language)


def printable_volumes(printables: Sequence[Printable]) -> list[list[Printable]]:
    """Cut between pages of cards. The other sheets go in the last volume."""
    decks = [each for each in printables if isinstance(each, CardSheets)]
    pages = [
        (number, deck.cards[start : start + CARDS_PER_PAGE])
        for number, deck in enumerate(decks)
        for start in range(0, len(deck.cards), CARDS_PER_PAGE)
    ]
    parts = _cut(pages, lambda page: sum(map(_printed_weight, page[1])))
    if len(parts) == 1:
        return [[*printables]]
    volumes: list[list[Printable]] = [
        [
            CardSheets(
                _(
                    "{title}, volume {number} of {total}",
                    title=decks[deck].title,
                    number=number,
                    total=len(parts),
                ),
                tuple(card for _deck, cards in group for card in cards),
            )
            for deck, group in groupby(part, lambda page: page[0])
        ]
        for number, part in enumerate(parts, 1)
    ]
    volumes[-1] += [each for each in printables if not isinstance(each, CardSheets)]
    return volumes


def _printed_weight(card: Card) -> int:
    """A card's text is set again and again, smaller each time, until it fits."""
    return 400 + 10 * _text_weight(f"{card.top} {card.bottom}") + _picture_weight(card)
