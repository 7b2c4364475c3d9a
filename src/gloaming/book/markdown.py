"""The book as Markdown, to keep or to go on editing."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gloaming.book import wording
from gloaming.book.presentation import for_reading, labels_of
from gloaming.book.structure import Book, Chapter
from gloaming.cards.markup import plain_text
from gloaming.i18n import Language, _, capitalised, translate
from gloaming.kit import Card, Register, Relations
from gloaming.table.model.passage import Passage

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)")
_BLOCK_MARKER = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=]))")
_BREAK = "  \n"


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _blocks(for_reading(book)))) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    labels = labels_of(book)
    yield _heading(1, book.title)
    yield _marked(labels.subtitle, "*")
    yield _literal(book.subject)
    yield _heading(2, labels.content_note)
    yield _literal(book.content_note)
    yield _heading(2, labels.players)
    yield _bulleted(map(_literal, book.players))
    for chapter in book.chapters:
        yield from _chapter(chapter, book.language)
    yield _marked(labels.ending, "*")
    if book.cast:
        yield _heading(2, labels.cast)
    for section in book.cast:
        yield _heading(3, section.heading)
        yield from _cast(section.content, book.language)
    yield "---"
    yield _literal(book.credit)
    yield _literal(labels.colophon)


def _chapter(chapter: Chapter, language: Language) -> Iterator[str]:
    yield _heading(2, chapter.title) or "---"
    yield _marked(chapter.detail, "*")
    for scene in chapter.scenes:
        yield _heading(3 if chapter.title else 2, scene.title)
        yield _marked(scene.detail, "*")
        yield _cards(scene.cards, language)
        for passage in scene.passages:
            yield from _passage(passage, language)


def _passage(passage: Passage, language: Language) -> Iterator[str]:
    yield _marked(passage.text, "***" if passage.style == "entrance" else "*")
    if passage.words:
        yield _words(passage, language)
    yield _literal(passage.detail)
    yield _cards(passage.cards, language)


def _words(passage: Passage, language: Language) -> str:
    if passage.style in ("event", "entrance"):
        return _quoted(_literal(passage.words))
    cue, direction, author = wording.attribution(passage, language)
    lead = _marked(cue, "**") + (f" ({_literal(direction)})" if direction else "")
    words = _marked(passage.words, "*" if passage.style in ("thought", "manifestation") else "")
    line = f"{lead}: {words}" if lead else words
    if author:
        line += f" — {_literal(author)}"
    return _quoted(line) if passage.style in ("secret", "manifestation") else line


def _cast(content: Register | Relations, language: Language) -> Iterator[str]:
    if isinstance(content, Relations):
        yield _bulleted(map(_literal, content.sentences()))
        return
    yield _literal(content.note)
    for item in content.items:
        lines = [_marked(item.title, "**"), _marked(item.text, "*"), *map(_literal, item.notes)]
        yield _BREAK.join(filter(None, lines))
        yield _cards(item.cards, language)


def _cards(cards: Sequence[Card], language: Language) -> str:
    return _bulleted(_card(card, language) for card in cards)


def _card(card: Card, language: Language) -> str:
    top, bottom = (plain_text(half) if card.markup else half for half in (card.top, card.bottom))
    name = translate(capitalised(card.label), language) if card.face else top
    halves = [_marked(name, "~~" if card.look == "lost" else "**"), _literal(bottom)]
    shown = " — ".join(filter(None, halves))
    shown = shown or _literal(translate(_("A card, face down"), language))
    caption = card.full_caption
    return f"{shown} ({_literal(caption)})" if caption else shown


def _heading(level: int, title: str) -> str:
    return f"{'#' * level} {_literal(' '.join(title.split()))}" if title else ""


def _bulleted(items: Iterable[str]) -> str:
    return "\n".join("- " + item.replace("\n", "\n  ") for item in items)


def _quoted(block: str) -> str:
    return "\n".join(f"> {line}" for line in block.split("\n"))


def _literal(text: str) -> str:
    return _marked(text, "")


def _marked(text: str, mark: str) -> str:
    """Write text so that it reads as typed, with each of its lines between two marks."""
    if not text:  # Most of a passage's fields are empty.
        return ""
    return "\n\n".join(
        _BREAK.join(_line(line, mark) for line in paragraph.splitlines())
        for paragraph in re.split(r"\n\s*\n", text.strip())
    )


def _line(line: str, mark: str) -> str:
    words = _BLOCK_MARKER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", line.strip()))
    # Real spaces at the start of a line would be dropped, or would make it code.
    indent = "&nbsp;" * (len(line) - len(line.lstrip()))
    return f"{indent}{mark}{words}{mark}" if words else ""
