"""What the forms that people read have in common, beyond their words. JSON has none of it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from gloaming.book import wording
from gloaming.book.binding import Book, Chapter
from gloaming.kit import Card, Register
from gloaming.table.model.passage import Passage


def edited(book: Book) -> Book:
    """Make a book read as a chronicle, not a log."""
    chapters = [*map(_chapter, book.chapters)]
    if len(chapters) > 1 and not chapters[0].title:
        chapters[0] = chapters[0].but(title=wording.PROLOGUE)
    return book.but(chapters=tuple(chapters))


def _chapter(chapter: Chapter) -> Chapter:
    scenes = (each.but(passages=tuple(_run_together(each.passages))) for each in chapter.scenes)
    return chapter.but(scenes=tuple(scenes))


def _run_together(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Join the referee's bare sentences into paragraphs."""

    def is_bare(passage: Passage) -> bool:
        return passage.style == "event" and not (passage.words or passage.detail or passage.cards)

    for bare, group in groupby(passages, is_bare):
        run = [*group]
        yield from [run[0].but(text=" ".join(each.text for each in run))] if bare else run


def spread(cards: Sequence[Card]) -> Literal["faces", "prose", "small", "wide"]:
    """Say how much room these cards need. Five that are `small` can stand side by side."""
    if all(card.face for card in cards):
        return "faces"
    if any(card.markup for card in cards):
        return "prose"
    return "small" if all(map(_is_brief, cards)) else "wide"


def _is_brief(card: Card) -> bool:
    # In bytes, since the scripts that take more of them are mostly the wider ones.
    top, bottom = len(card.top.encode()), len(card.bottom.encode())
    return not card.face and top < 40 and bottom < 100 and not re.search(r"\w{14}", card.top)


def has_card_beside(passage: Passage) -> bool:
    """Tell whether a passage is only a sentence and one small card, which can share a line."""
    alone = passage.style == "event" and not passage.words and len(passage.cards) == 1
    return alone and spread(passage.cards) == "small"


def has_portraits(register: Register) -> bool:
    """Tell whether people are shown by one playing card each, which stands beside their name."""
    shown = [item.cards for item in register.items if item.cards]
    return bool(shown) and all(len(cards) == 1 and cards[0].face for cards in shown)
