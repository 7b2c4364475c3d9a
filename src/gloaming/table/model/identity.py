"""A game's `About` as one deck has it: its own title, credit, content note and colour."""

import re
from typing import Any

from gloaming import limits
from gloaming.cards.markup import is_too_much_to_format, plain_text
from gloaming.i18n import _, joined
from gloaming.kit import About, Deck, Game, GameSheet
from gloaming.table.model.tokens import digest

CREDIT, SUBJECT, CONTENT_NOTE = 300, 500, 2_000
"""The most characters that are shown of each."""

_READ = 4_000  # Room for the markup around what is shown.
_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}", re.IGNORECASE)

_NO_SUBJECT = _("A story game, played with its own deck of cards.")
_NO_NOTE = _("These cards come with no content note, so they may be about anything.")
_NO_NOTE_FOR_READERS = _(
    "This story was made with cards that have no content note, and may touch on any subject."
)
_NOTE_CUT = _("This note is too long to show in full. The rest is in the sheet.")


def about_with(game: Game[Any], deck: Deck) -> About:
    """Give the game's own, unless its sheets are whole games. The deck's texts become plain."""
    sheet = game.deck_format
    if not isinstance(sheet, GameSheet):
        return game.about
    about, markup = sheet.about(deck, game.about), sheet.markup
    note = _content_note(deck.content_note, markup)
    return about.but(
        title=title_with(game, deck),
        subject=_one_line(deck.blurb, SUBJECT, markup) or _NO_SUBJECT,
        credit=_one_line(deck.byline, CREDIT, markup),
        content_note=note or _NO_NOTE,
        note_for_readers=_as_sentences(note) or _NO_NOTE_FOR_READERS,
        colour=deck.colour if _COLOUR.fullmatch(deck.colour) else about.colour,
    )


def title_with(game: Game[Any], deck: Deck) -> str:
    """Give the deck's own title if it has one, or else the game's."""
    markup = bool(game.deck_format and game.deck_format.markup)
    return (deck.title and _one_line(deck.title, limits.TITLE, markup)) or game.about.title


def note_id(about: About) -> str:
    """Name what someone agrees to in taking a seat, so that a change of it can be noticed."""
    return digest(f"{about.title}\n{about.content_note}")[:16]


def _content_note(text: str, markup: bool) -> str:
    kept = text[:CONTENT_NOTE]
    # A note that is nothing but markup is shown as typed, and is not taken for no note.
    note = (markup and plain_text(kept)) or kept.strip()
    return joined([note, _NOTE_CUT], "\n") if kept != text else note


def _as_sentences(note: str) -> str:
    """The book sets a note as one paragraph, and goes on after it."""
    lines = filter(None, map(str.strip, note.splitlines()))
    return " ".join(f"{line}." if line[-1].isalnum() else line for line in lines)


def _one_line(text: str, most: int, markup: bool) -> str:
    start = _formattable_start(text) if markup else text[:_READ]
    line = " ".join((plain_text(start) if markup else start).split())
    if not line or (len(line) <= most and start == text):
        return line
    cut = line[: most - 1]
    words = cut.rpartition(" ")[0]
    return f"{words if len(words) > most // 2 else cut}…"


def _formattable_start(text: str) -> str:
    """Take as much as can be parsed while other tables wait, and no half of a tag."""
    start = text[:_READ]
    while is_too_much_to_format(start):
        start = start[: len(start) * 3 // 4]
    if start != text and (opened := start.rfind("<")) > start.rfind(">"):
        return start[:opened]
    return start
