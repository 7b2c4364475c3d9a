"""The book as Markdown, to keep or to go on editing."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gloaming.book import wording
from gloaming.book.binding import Book, Chapter
from gloaming.book.editing import edited
from gloaming.cards.markup import plain_text
from gloaming.kit import Card, Register, Relations
from gloaming.table.model.passage import Passage

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)")
_BLOCK_MARKER = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=]))")
_BREAK = "  \n"


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _blocks(edited(book)))) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    yield _heading(1, book.title)
    yield _marked(wording.subtitle(book.title, book.game, book.finished), "*")
    yield _literal(book.subject)
    yield _heading(2, wording.NOTE)
    yield _literal(book.content_note)
    yield _heading(2, wording.PLAYERS)
    yield _bulleted(map(_literal, book.players))
    for chapter in book.chapters:
        yield from _chapter(chapter)
    yield _marked(wording.ending(book.finished), "*")
    if book.cast:
        yield _heading(2, wording.CAST)
    for part in book.cast:
        yield from _cast(part)
    yield "---"
    yield _literal(book.credit)
    yield wording.COLOPHON


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield _heading(2, chapter.title) or "---"
    yield _marked(chapter.detail, "*")
    for scene in chapter.scenes:
        yield _heading(3 if chapter.title else 2, scene.title)
        yield _marked(scene.detail, "*")
        yield _cards(scene.cards)
        for passage in scene.passages:
            yield from _passage(passage)


def _passage(passage: Passage) -> Iterator[str]:
    yield _marked(passage.text, "***" if passage.style == "entrance" else "*")
    if passage.words:
        yield _words(passage)
    yield _literal(passage.detail)
    yield _cards(passage.cards)


def _words(passage: Passage) -> str:
    if passage.style in ("event", "entrance"):
        return _quoted(_literal(passage.words))
    name, direction = wording.cue(passage)
    cue = _marked(name, "**") + (f" ({direction})" if direction else "")
    words = _marked(passage.words, "*" if passage.style in ("thought", "manifestation") else "")
    line = f"{cue}: {words}" if cue else words
    if author := wording.signature(passage):
        line += f" — {_literal(author)}"
    return _quoted(line) if passage.style in ("secret", "manifestation") else line


def _cast(part: Register | Relations) -> Iterator[str]:
    if part.title != wording.CAST:
        yield _heading(3, part.title)
    if isinstance(part, Relations):
        yield _bulleted(map(_literal, part.sentences()))
        return
    yield _literal(part.note)
    for item in part.items:
        lines = [_marked(item.title, "**"), _marked(item.text, "*"), *map(_literal, item.notes)]
        yield _BREAK.join(filter(None, lines))
        yield _cards(item.cards)


def _cards(cards: Sequence[Card]) -> str:
    return _bulleted(map(_card, cards))


def _card(card: Card) -> str:
    top, bottom = (plain_text(half) if card.markup else half for half in (card.top, card.bottom))
    name = card.name[:1].upper() + card.name[1:] or top
    halves = [_marked(name, "~~" if card.look == "lost" else "**"), _literal(bottom)]
    shown = " — ".join(filter(None, halves)) or "A card, face down"
    return f"{shown} ({_literal(card.caption)})" if card.caption else shown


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
    return "\n\n".join(
        _BREAK.join(_line(line, mark) for line in paragraph.splitlines())
        for paragraph in re.split(r"\n\s*\n", text.strip())
    )


def _line(line: str, mark: str) -> str:
    words = _BLOCK_MARKER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", line.strip()))
    # Real spaces at the start of a line would be dropped, or would make it code.
    indent = "&nbsp;" * (len(line) - len(line.lstrip()))
    return f"{indent}{mark}{words}{mark}" if words else ""
