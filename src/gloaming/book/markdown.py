"""The book as Markdown, to keep or to go on editing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from gloaming.book import wording
from gloaming.book.presentation import for_reading, labels_of, runs_of
from gloaming.book.structure import Book, Chapter
from gloaming.cards.markup import plain_text
from gloaming.cards.prose import Run
from gloaming.i18n import Language, _, capitalised, translate
from gloaming.kit import Card, Register, Relations
from gloaming.table.model.passage import Passage

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)")
_BLOCK_MARKER = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=]))")
_BREAK = "  \n"


def as_markdown(book: Book) -> str:
    return "\n\n".join(filter(None, _blocks(book))) + "\n"


def _blocks(book: Book) -> Iterator[str]:
    labels, book = labels_of(book), for_reading(book)
    yield _heading(1, book.title)
    yield _marked(labels.subtitle, "*")
    yield _literal(labels.date)
    yield _quoted(_marked(book.dedication, "*")) if book.dedication else ""
    for heading, names in ((labels.people, book.people), (labels.players, book.players)):
        if names:
            yield _heading(2, heading)
            yield _bulleted(map(_literal, names))
    yield _heading(2, labels.content_note)
    yield _literal(book.content_note)
    for chapter in book.chapters:
        yield from _chapter(chapter, book)
    yield _marked(labels.ending, "*")
    if book.cast:
        yield _heading(2, labels.cast)
    for section in book.cast:
        yield _heading(3, section.heading)
        yield from _cast(section.content, book.language)
    yield "---"
    yield _literal(book.credit)
    yield _literal(labels.colophon)


def _chapter(chapter: Chapter, book: Book) -> Iterator[str]:
    yield _heading(2, chapter.title) or "---"
    yield _marked(chapter.detail, "*")
    for number, scene in enumerate(chapter.scenes):
        yield _heading(3 if chapter.title else 2, scene.title) or ("* * *" if number else "")
        yield _marked(scene.detail, "*")
        yield _cards(scene.cards, book.language)
        for passage in scene.passages:
            yield from _passage(passage, book)


def _passage(passage: Passage, book: Book) -> Iterator[str]:
    yield _marked(passage.text, "***" if passage.style == "entrance" else "*")
    if passage.words:
        yield _words(passage, book)
    yield _literal(passage.detail)
    yield _cards(passage.cards, book.language)


def _words(passage: Passage, book: Book) -> str:
    words = _prose(runs_of(passage), italic=passage.style in ("thought", "manifestation"))
    if passage.style in ("event", "entrance"):
        return _quoted(words)
    if book.edition == "reader":
        return f"{_marked(passage.speaker, '**')}: {words}" if passage.speaker else words
    cue, direction, author = wording.attribution(passage, book.language)
    lead = _marked(cue, "**") + (f" ({_literal(direction)})" if direction else "")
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
    halves = [_crossed_out(name) if card.look == "lost" else _marked(name, "**"), _literal(bottom)]
    if card.picture:
        halves.append(_literal(translate(_("Picture: {alt}", alt=card.alt), language)))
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


def _crossed_out(text: str) -> str:
    return re.sub(r"\S(.*\S)?", r"~~\g<0>~~", _literal(text))


def _marked(text: str, mark: str) -> str:
    """Write text so that it reads as typed, with each of its lines between two marks."""
    if not text:  # Most of a passage's fields are empty.
        return ""
    return _prose([Run(text, emphasis=len(mark) % 2 == 1, strong=len(mark) > 1)])


def _prose(runs: Sequence[Run], italic: bool = False) -> str:
    """Write runs line by line. Emphasis within italics is upright."""
    lines: list[list[Run]] = [[]]
    for run in runs:
        # The full stop keeps a last line that is empty.
        *whole, last = f"{run.text}.".splitlines()
        for text in (*whole, last[:-1]):
            lines[-1] += [Run(text, run.emphasis != italic, run.strong)] if text else []
            lines.append([])
        lines.pop()
    paragraphs = re.split(r"\n{2,}", "\n".join(map(_line, lines)).strip())
    return "\n\n".join(each.replace("\n", _BREAK) for each in paragraphs)


def _line(runs: Sequence[Run]) -> str:
    line = ""
    for run, following in zip(runs, [*runs[1:], Run(" ")], strict=False):
        line += _run(run, before=line[-1:] or " ", following=following)
    words = _BLOCK_MARKER.sub(r"\1\\", line.strip())
    # Real spaces at the start of a line would be dropped, or would make it code.
    return "&nbsp;" * (len(line) - len(line.lstrip())) + words if words else ""


def _run(run: Run, before: str, following: Run) -> str:
    text, stars = _MARKUP.sub(r"\\\g<0>", run.text), "*" * (run.emphasis + 2 * run.strong)
    words = text.strip()
    if not (words and stars):
        return text
    lead, trail = text.split(words, 1)
    before, after = (before + lead)[-1], (trail + following.text)[0]
    if before != "*" and _takes_stars(words[0], before) and _takes_stars(words[-1], after):
        return f"{lead}{stars}{words}{stars}{trail}"
    words = f"<em>{words}</em>" if run.emphasis else words
    return lead + (f"<strong>{words}</strong>" if run.strong else words) + trail


def _takes_stars(inside: str, outside: str) -> bool:
    """CommonMark does not read stars that have punctuation inside them and a letter outside."""
    return inside.isalnum() or outside.isspace() or unicodedata.category(outside)[0] == "P"
