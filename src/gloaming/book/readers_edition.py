"""Sets a story as running prose: a passage to a paragraph, with speech in quotation marks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gloaming.book.quotation import Quotes, quotes_of
from gloaming.book.structure import Book, Chapter, Scene
from gloaming.cards.prose import has_own_quotes
from gloaming.kit import Card
from gloaming.table.model.passage import Passage


def as_prose(book: Book) -> Book:
    quotes = quotes_of(book.language)
    return book.but(
        title=quotes.curled(book.title),
        given_title=quotes.curled(book.given_title),
        dedication=quotes.curled(book.dedication),
        people=tuple(map(quotes.curled, book.people)),
        players=tuple(map(quotes.curled, book.players)),
        chapters=tuple(_chapter(each, quotes) for each in book.chapters),
    )


def _chapter(chapter: Chapter, quotes: Quotes) -> Chapter:
    return chapter.but(
        title=quotes.curled(chapter.title),
        name=quotes.curled(chapter.name),
        detail=quotes.curled(chapter.detail),
        scenes=tuple(_scene(each, quotes) for each in chapter.scenes),
    )


def _scene(scene: Scene, quotes: Quotes) -> Scene:
    return scene.but(
        title=quotes.curled(scene.title),
        detail=quotes.curled(scene.detail),
        cards=_cards(scene.cards, quotes),
        passages=tuple(_paragraphs(scene.passages, quotes)),
    )


def _cards(cards: Sequence[Card], quotes: Quotes) -> tuple[Card, ...]:
    # In markup a straight mark may be part of a tag.
    return tuple(
        card
        if card.markup
        else card.but(top=quotes.curled(card.top), bottom=quotes.curled(card.bottom))
        for card in cards
    )


def _needs_quotes(passage: Passage) -> bool:
    return passage.style == "speech" and not has_own_quotes(passage.words)


def _paragraphs(passages: Sequence[Passage], quotes: Quotes) -> Iterator[Passage]:
    """Name a speaker only where the voice changes."""
    for speaker, turn in groupby(passages, lambda each: each.speaker):
        for number, each in enumerate(_turn(turn, quotes)):
            yield each.but(author="", speaker="" if number else quotes.curled(speaker))


def _turn(passages: Iterable[Passage], quotes: Quotes) -> Iterator[Passage]:
    """A speech has an opening mark on each of its paragraphs, and closes only after the last."""
    for quoted, lines in groupby(passages, _needs_quotes):
        parts = [part for line in lines for part in _split(line, quotes)]
        for number, part in enumerate(parts, 1):
            closing = quotes.closing if number == len(parts) else ""
            yield part.but(words=quotes.opening + part.words + closing) if quoted else part


def _split(line: Passage, quotes: Quotes) -> list[Passage]:
    if line.style in ("event", "entrance"):
        return [_told(line, quotes)]
    parts = re.split(r"\n\s*\n", line.words.strip())
    return [line.but(words=quotes.curled(part.strip())) for part in parts]


def _told(passage: Passage, quotes: Quotes) -> Passage:
    return passage.but(
        text=quotes.curled(passage.text),
        detail=quotes.curled(passage.detail),
        words=quotes.curled(passage.words),
        cards=_cards(passage.cards, quotes),
    )
