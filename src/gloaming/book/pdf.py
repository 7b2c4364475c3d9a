"""The book as a PDF: the data for `layouts/book.typ`."""

from gloaming.book import wording
from gloaming.book.presentation import for_reading, has_card_beside, labels_of, quoted_runs
from gloaming.book.structure import Book, CastSection, Chapter, Scene
from gloaming.book.typesetting import Data, Paper, cards_data, register_data, typeset
from gloaming.cards.pictures import draw_picture
from gloaming.cards.relations import draw_relations
from gloaming.i18n import Language
from gloaming.kit import Register
from gloaming.table.model.passage import Passage


def as_pdf(book: Book, paper: Paper = "a4") -> bytes:
    labels, book = labels_of(book), for_reading(book)
    data = {
        "edition": book.edition,
        "title": book.title,
        "running-title": _running_title(book.title),
        "hue": book.hue,
        "labels": labels,
        "dedication": book.dedication,
        "people": book.people,
        "note": book.content_note,
        "players": book.players,
        "chapters": [_chapter(chapter, book.language) for chapter in book.chapters],
        "cast": [*map(_cast_section, book.cast)],
        "credit": book.credit,
    }
    return typeset("book.typ", data, paper, book.language, book.pictures)


def _running_title(title: str) -> str:
    """Fit a title, which may come from a sheet's cell, to the one line at the head of a page."""
    line = " ".join(title.split())
    return line if len(line) <= 60 else f"{line[:59].rstrip()}…"


def _chapter(chapter: Chapter, language: Language) -> Data:
    return {
        "title": chapter.title,
        "number": chapter.number,
        "name": chapter.name,
        "detail": chapter.detail,
        "scenes": [_scene(scene, language) for scene in chapter.scenes],
    }


def _scene(scene: Scene, language: Language) -> Data:
    return {
        "title": scene.title,
        "detail": scene.detail,
        "passages": [_passage(passage, language) for passage in scene.passages],
        **cards_data(scene.cards),
    }


def _passage(passage: Passage, language: Language) -> Data:
    cue, direction, author = wording.attribution(passage, language)
    return {
        "style": passage.style,
        "text": passage.text,
        "detail": passage.detail,
        "beside": has_card_beside(passage),
        "words": passage.words,
        "runs": [run._asdict() for run in quoted_runs(passage, language)],
        "speaker": passage.speaker,
        "cue": cue,
        "direction": direction,
        "author": author,
        **cards_data(passage.cards),
    }


def _cast_section(section: CastSection) -> Data:
    content = section.content
    if isinstance(content, Register):
        drawing = draw_picture(content.picture) if content.picture else ""
        return {"heading": section.heading, "drawing": drawing, **register_data(content)}
    return {
        "heading": section.heading,
        "title": content.title,
        "drawing": draw_relations(content),
        "sentences": content.sentences(),
    }
