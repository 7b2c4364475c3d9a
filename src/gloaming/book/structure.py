"""Groups a journal's passages into chapters and scenes. Every form of the book starts here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Literal, TypeAlias

from msgspec import field
from msgspec.structs import astuple

from gloaming.book import wording
from gloaming.cards.theme import hue_of
from gloaming.i18n import ENGLISH, Language, Message, joined, translate, translate_all
from gloaming.kit import About, Card, Item, Register, Relations, Style, Value
from gloaming.table.model.names import name_key
from gloaming.table.model.passage import Passage

Edition: TypeAlias = Literal["transcript", "reader"]
"""The game as it was played, or its story alone."""

_LEFT_OUT: tuple[Style, ...] = ("aside", "talk")


class Scene(Value, frozen=True):
    """A scene. What happens before a chapter's first is held by one with no title."""

    title: str
    detail: str
    cards: tuple[Card, ...]
    passages: tuple[Passage, ...]
    given_title: str


class Chapter(Value, frozen=True):
    """An act or a stage. What happens before the first is held by one with no title."""

    title: str
    """The whole heading: "Act two: Earlier life"."""
    number: str
    name: str
    """The heading's two parts. If the game gives none, `name` is the whole of it."""
    detail: str
    scenes: tuple[Scene, ...]


class CastSection(Value, frozen=True):
    heading: str
    """The content's title, or "" where that would only repeat the heading of the whole cast."""
    content: Register | Relations


class Book(Value, frozen=True):
    """A story, already in `language`: every text in it is a plain string."""

    title: str
    game: str
    subject: str
    content_note: str
    credit: str
    players: tuple[str, ...]
    finished: bool
    chapters: tuple[Chapter, ...]
    cast: tuple[CastSection, ...]
    hue: int
    language: Language
    edition: Edition
    given_title: str
    """The players' own. `title` is their deck's or their game's."""
    dedication: str
    began: date | None
    people: tuple[str, ...]
    rules: str = ""
    """The installed game's title, where `game` is that of a deck which is played by it."""
    volume: int = 1
    volumes: int = 1
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Its cards' pictures, by id. One that is lacking is shown as its alt text."""

    def passages(self) -> Iterator[Passage]:
        for chapter in self.chapters:
            for scene in chapter.scenes:
                yield from scene.passages

    def cards(self) -> Iterator[Card]:
        """List every card that the book shows, as often as it is shown."""
        scenes = (scene for chapter in self.chapters for scene in chapter.scenes)
        registers = (each.content for each in self.cast if isinstance(each.content, Register))
        items = (item for register in registers for item in register.items)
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
    language: Language = ENGLISH,
    edition: Edition = "transcript",
    given_title: str = "",
    dedication: str = "",
    began: date | None = None,
    people: Sequence[str] = (),
) -> Book:
    """Make the book of a story so far, from its passages, oldest first."""
    told = (each for each in passages if each.style not in _LEFT_OUT)
    story = (_translated(each, language) for each in _edited(told, edition))
    chapters = [_chapter(heading, rest) for heading, rest in _split(story, at="chapter")]
    cast = tuple(_cast_section(content) for content in appendix if not _is_empty(content))
    if edition == "reader":
        chapters, cast = [*_without_empty_parts(chapters)], ()
    note = about.note_for_readers or about.content_note
    return Book(
        title=translate(title or about.title, language),
        game=translate(about.title, language),
        subject=translate(about.subject, language),
        content_note=translate(joined((note, wording.HELPLINE)), language).strip(),
        credit=translate(about.credit, language),
        players=_once_each(players, language),
        finished=finished,
        chapters=tuple(chapter for chapter in chapters if chapter.title or chapter.scenes),
        cast=translate_all(cast, language),
        hue=hue_of(about.theme, about.colour),
        language=language,
        edition=edition,
        given_title=given_title,
        dedication=dedication,
        began=began,
        people=_once_each(people, language),
    )


def _once_each(names: Sequence[str], language: Language) -> tuple[str, ...]:
    """Someone who left and came back has had two seats, and may have typed their name two ways."""
    shown = (translate(name, language) for name in names if name)
    return tuple({name_key(name): name for name in shown}.values())


def _edited(passages: Iterable[Passage], edition: Edition) -> Iterator[Passage]:
    for each in passages:
        if edition == "transcript":
            yield each.but(retold=None) if each.retold else each
        elif each.bookkeeping:
            if each.style in ("chapter", "scene"):  # It still divides the story.
                yield Passage(each.id, each.style, given_title=each.given_title)
        elif told := each.retold:
            yield each.but(text=told.text, detail=told.detail, cards=told.cards, retold=None)
        else:
            yield each


def _without_empty_parts(chapters: Iterable[Chapter]) -> Iterator[Chapter]:
    for chapter in chapters:
        kept = (each for each in chapter.scenes if each.passages or each.cards or each.given_title)
        if scenes := tuple(kept):
            yield chapter.but(scenes=scenes)


def _translated(passage: Passage, language: Language) -> Passage:
    # Most of a long story is players' lines, which hold no message and are not worth copying.
    if passage.cards or Message in map(type, astuple(passage)):
        return translate_all(passage, language)
    return passage


def _split(passages: Iterable[Passage], at: Style) -> Iterator[tuple[Passage, list[Passage]]]:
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
    first = heading.but(style="event", text="", detail="", number="", title="")
    scenes = (_scene(opening, rest) for opening, rest in _split([first, *passages], at="scene"))
    kept = (s for s in scenes if s.title or s.given_title or s.cards or s.passages)
    number, name = (heading.number, heading.title) if heading.title else ("", heading.text)
    return Chapter(heading.text, number, name, heading.detail, tuple(kept))


def _scene(heading: Passage, passages: list[Passage]) -> Scene:
    first = heading.but(style="event", text="", detail="", cards=())
    shown = tuple(filter(_is_shown, [first, *passages]))
    return Scene(heading.text, heading.detail, heading.cards, shown, heading.given_title)


def _is_shown(passage: Passage) -> bool:
    return not passage.struck and bool(passage.text or passage.words.strip() or passage.cards)


def _is_empty(content: Register | Relations) -> bool:
    return not (content.items if isinstance(content, Register) else content.links)


def _cast_section(content: Register | Relations) -> CastSection:
    # Compared before translation, since a game's catalogue and ours may word the same title apart.
    return CastSection("" if content.title == wording.CAST else content.title, content)
