"""Groups a journal's passages into chapters and scenes. Every form of the book starts here."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import astuple

from gloaming.book import wording
from gloaming.cards.theme import hue_of
from gloaming.i18n import ENGLISH, Language, Message, joined, translate, translate_all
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
) -> Book:
    """Make the book of a story so far, from its passages, oldest first."""
    story = (_translated(each, language) for each in passages if each.style not in _LEFT_OUT)
    chapters = (_chapter(heading, rest) for heading, rest in _split(story, at="chapter"))
    cast = tuple(_cast_section(content) for content in appendix if not _is_empty(content))
    return Book(
        title=translate(title or about.title, language),
        game=translate(about.title, language),
        subject=translate(about.subject, language),
        content_note=translate(joined((about.content_note, wording.HELPLINE)), language).strip(),
        credit=translate(about.credit, language),
        players=translate_all(tuple(players), language),
        finished=finished,
        chapters=tuple(chapter for chapter in chapters if chapter.title or chapter.scenes),
        cast=translate_all(cast, language),
        hue=hue_of(about.theme),
        language=language,
    )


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
    kept = (scene for scene in scenes if scene.title or scene.cards or scene.passages)
    number, name = (heading.number, heading.title) if heading.title else ("", heading.text)
    return Chapter(heading.text, number, name, heading.detail, tuple(kept))


def _scene(heading: Passage, passages: list[Passage]) -> Scene:
    first = heading.but(style="event", text="", detail="", cards=())
    shown = tuple(filter(_is_shown, [first, *passages]))
    return Scene(heading.text, heading.detail, heading.cards, shown)


def _is_shown(passage: Passage) -> bool:
    return not passage.struck and bool(passage.text or passage.words.strip() or passage.cards)


def _is_empty(content: Register | Relations) -> bool:
    return not (content.items if isinstance(content, Register) else content.links)


def _cast_section(content: Register | Relations) -> CastSection:
    # Compared before translation, since a game's catalogue and ours may word the same title apart.
    return CastSection("" if content.title == wording.CAST else content.title, content)
