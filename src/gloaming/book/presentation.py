"""Choices of presentation that Markdown, HTML and PDF share. JSON has none of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from gloaming.book import wording
from gloaming.book.structure import Book, Chapter
from gloaming.i18n import translate
from gloaming.kit import Card, Register
from gloaming.table.model.passage import Passage


def labels_of(book: Book) -> wording.Labels:
    return wording.labels(book.title, book.game, book.finished, book.language)


def for_reading(book: Book) -> Book:
    """Title the prologue, and join the referee's short sentences into paragraphs."""
    chapters = [*map(_chapter, book.chapters)]
    if len(chapters) > 1 and not chapters[0].title:
        prologue = translate(wording.PROLOGUE, book.language)
        chapters[0] = chapters[0].but(title=prologue, name=prologue)
    return book.but(chapters=tuple(chapters))


def _chapter(chapter: Chapter) -> Chapter:
    scenes = (each.but(passages=tuple(_join_sentences(each.passages))) for each in chapter.scenes)
    return chapter.but(scenes=tuple(scenes))


def _join_sentences(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Merge each run of events that have only a sentence into one passage."""

    def is_bare(passage: Passage) -> bool:
        return passage.style == "event" and not (passage.words or passage.detail or passage.cards)

    for bare, group in groupby(passages, is_bare):
        run = [*group]
        yield from [run[0].but(text=" ".join(each.text for each in run))] if bare else run


def card_layout(cards: Sequence[Card]) -> Literal["faces", "prose", "small", "wide"]:
    """Say how much room these cards need. Five that are `small` can stand side by side."""
    if all(card.face for card in cards):
        return "faces"
    if any(card.markup for card in cards):
        return "prose"
    return "small" if all(map(_is_short, cards)) else "wide"


def _is_short(card: Card) -> bool:
    # In bytes, since the scripts that take more of them are mostly the wider ones.
    top, bottom = len(card.top.encode()), len(card.bottom.encode())
    return not card.face and top < 40 and bottom < 100 and not re.search(r"\w{14}", card.top)


def caption_lines(card: Card) -> list[str]:
    return [line for line in (card.caption, card.meaning) if line]


def has_card_beside(passage: Passage) -> bool:
    """Tell whether a passage is only a sentence and one small card, which can share a line."""
    alone = passage.style == "event" and not passage.words and len(passage.cards) == 1
    return alone and card_layout(passage.cards) == "small"


def has_portraits(register: Register) -> bool:
    """Tell whether people are shown by one playing card each, which stands beside their name."""
    shown = [item.cards for item in register.items if item.cards]
    return bool(shown) and all(len(cards) == 1 and cards[0].face for cards in shown)
