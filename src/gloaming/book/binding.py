"""Gathers a journal's passages into chapters and scenes. Every form of the book starts here."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from gloaming.book.wording import HELP
from gloaming.cards.theme import hue_of
from gloaming.i18n import encode_json
from gloaming.kit import About, Card, Item, Register, Relations, Style, Value
from gloaming.table.model.passage import Passage

_LEFT_OUT: tuple[Style, ...] = ("aside", "talk")


class Scene(Value, frozen=True):
    """A scene. What happens before a chapter's first is held by one with no title."""

    title: str
    detail: str
    cards: tuple[Card, ...]
    passages: tuple[Passage, ...]


class Chapter(Value, frozen=True):
    """An act or a stage. What happens before the first is held by one with no title."""

    title: str
    detail: str
    scenes: tuple[Scene, ...]


class Book(Value, frozen=True):
    title: str
    game: str
    subject: str
    content_note: str
    credit: str
    players: tuple[str, ...]
    finished: bool
    chapters: tuple[Chapter, ...]
    cast: tuple[Register | Relations, ...]
    hue: int

    def passages(self) -> Iterator[Passage]:
        for chapter in self.chapters:
            for scene in chapter.scenes:
                yield from scene.passages

    def cards(self) -> Iterator[Card]:
        """List every card that the book shows, as often as it is shown."""
        scenes = (scene for chapter in self.chapters for scene in chapter.scenes)
        items = (item for part in self.cast if isinstance(part, Register) for item in part.items)
        holders: list[Scene | Passage | Item] = [*scenes, *self.passages(), *items]
        for holder in holders:
            yield from holder.cards


def bind(
    *,
    title: str,
    about: About,
    players: Sequence[str],
    passages: Iterable[Passage],
    appendix: Sequence[Register | Relations],
    finished: bool,
) -> Book:
    """Make the book of a story so far, from its passages, oldest first."""
    story = (passage for passage in passages if passage.style not in _LEFT_OUT)
    chapters = (_chapter(opening, rest) for opening, rest in _divided(story, at="chapter"))
    return Book(
        title=title or about.title,
        game=about.title,
        subject=about.subject,
        content_note=f"{about.content_note} {HELP}".strip(),
        credit=about.credit,
        players=tuple(players),
        finished=finished,
        chapters=tuple(chapter for chapter in chapters if chapter.title or chapter.scenes),
        cast=tuple(part for part in appendix if _is_peopled(part)),
        hue=hue_of(about.theme),
    )


def as_json(book: Book) -> bytes:
    story = msgspec.structs.asdict(book)
    del story["hue"]
    return msgspec.json.format(encode_json(story), indent=2) + b"\n"


def _divided(passages: Iterable[Passage], at: Style) -> Iterator[tuple[Passage, list[Passage]]]:
    """Give each heading with what follows it. One that is struck still divides, but is blank."""
    blank = Passage(0, at)
    heading, rest = blank, list[Passage]()
    for passage in passages:
        if passage.style == at:
            yield heading, rest
            heading, rest = blank if passage.struck else passage, []
        else:
            rest.append(passage)
    yield heading, rest


def _chapter(heading: Passage, passages: list[Passage]) -> Chapter:
    # A chapter has no place of its own for cards or a player's words, so they come first in it.
    first = heading.but(style="event", text="", detail="")
    scenes = (_scene(opening, rest) for opening, rest in _divided([first, *passages], at="scene"))
    kept = (scene for scene in scenes if scene.title or scene.cards or scene.passages)
    return Chapter(heading.text, heading.detail, tuple(kept))


def _scene(heading: Passage, passages: list[Passage]) -> Scene:
    first = heading.but(style="event", text="", detail="", cards=())
    shown = tuple(filter(_is_shown, [first, *passages]))
    return Scene(heading.text, heading.detail, heading.cards, shown)


def _is_shown(passage: Passage) -> bool:
    return not passage.struck and bool(passage.text or passage.words.strip() or passage.cards)


def _is_peopled(part: Register | Relations) -> bool:
    return bool(part.items if isinstance(part, Register) else part.links)
