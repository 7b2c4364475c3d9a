"""Choices of presentation that Markdown, HTML and PDF share. JSON has none of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from gloaming.book import wording
from gloaming.book.quotation import quotes_of
from gloaming.book.readers_edition import as_prose
from gloaming.book.structure import Book, Scene
from gloaming.cards.prose import Run, has_own_quotes, runs
from gloaming.i18n import Language, translate, translate_all
from gloaming.kit import Card, Register
from gloaming.table.model.passage import Passage


def labels_of(book: Book) -> wording.Labels:
    title = book.given_title or book.title
    labels = wording.labels(title, book.game, book.finished, book.language, book.began)
    if book.volumes == 1:
        return labels
    return translate_all(wording.of_volume(labels, book.volume, book.volumes), book.language)


def for_reading(book: Book) -> Book:
    """Put titles in their places, join the referee's short sentences, and set any prose."""
    joint = "\n" if book.edition == "reader" else " "  # Centred sentences read best one to a line.
    chapters = [
        each.but(scenes=tuple(_scene(scene, joint) for scene in each.scenes))
        for each in book.chapters
    ]
    if len(chapters) > 1 and not chapters[0].title:
        prologue = translate(wording.PROLOGUE, book.language)
        chapters[0] = chapters[0].but(title=prologue, name=prologue)
    book = book.but(title=book.given_title or book.title, chapters=tuple(chapters))
    return as_prose(book) if book.edition == "reader" else book


def _scene(scene: Scene, joint: str) -> Scene:
    scene = scene.but(passages=tuple(_join_sentences(scene.passages, joint)))
    if not scene.given_title:
        return scene
    detail = " · ".join(filter(None, (scene.title, scene.detail)))
    return scene.but(title=scene.given_title, detail=detail)


def runs_of(passage: Passage) -> list[Run]:
    """Read the emphasis in a passage's words. In a name, a star is only a star."""
    return runs(passage.words) if passage.prose else [Run(passage.words)]


def quoted_runs(passage: Passage, language: Language) -> list[Run]:
    """Also put marks round words that a referee's sentence leads in to, unless they have some."""
    led_in = passage.style in ("event", "entrance") and passage.text
    if led_in and not has_own_quotes(passage.words):
        opening, closing = quotes_of(language)
        return [Run(opening), *runs_of(passage), Run(closing)]
    return runs_of(passage)


def _join_sentences(passages: Sequence[Passage], joint: str) -> Iterator[Passage]:
    """Merge each run of events that have only a sentence into one passage."""

    def is_bare(passage: Passage) -> bool:
        return passage.style == "event" and not (passage.words or passage.detail or passage.cards)

    for bare, group in groupby(passages, is_bare):
        run = [*group]
        yield from [run[0].but(text=joint.join(each.text for each in run))] if bare else run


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
