"""What people learn and choose about a game before they play it."""

from pathlib import Path
from typing import TypeAlias

from msgspec.structs import force_setattr

from gloaming.i18n import _
from gloaming.kit.value import Value
from gloaming.kit.view import Register

Setting: TypeAlias = bool | int | str

WHO_GOES_FIRST = _("Who goes first")


class About(Value, frozen=True, kw_only=True):
    title: str
    subject: str
    """What it is about, in a sentence."""
    credit: str
    content_note: str
    """Accepted by everyone before they take a seat."""
    note_for_readers: str = ""
    """The book's content note, for someone who did not play. Without one it has `content_note`."""
    length: str
    fewest: int = 3
    most: int = 8
    best: int = 4
    """Brought within `fewest` and `most`."""
    introduction: tuple[str, ...] = ()
    """Paragraphs to read aloud, in under two minutes."""
    reference: tuple[Register, ...] = ()
    """The rules in short."""
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    hidden_hands: bool = True
    """A shared device draws a curtain between players."""
    first_seat: str = str(WHO_GOES_FIRST)
    """The default is plain, since a game may encode it. The lobby translates it."""
    theme: Path | None = None
    """A stylesheet, nested under the game's pages: `& { --accent: ...; --ground: ...; }`."""
    colour: str = ""
    """Like `#3d6135`. Its hue takes the place of the theme's accent."""

    def __post_init__(self) -> None:
        force_setattr(self, "best", min(max(self.best, self.fewest), self.most))


class _OptionKeywords(Value, frozen=True, kw_only=True):
    featured: tuple[Setting, ...] = ()
    """The few choices to show at first. The others are under "Other"."""


class Option(_OptionKeywords, frozen=True):
    """A lobby setting, with every value that it may take and what each is called."""

    name: str
    label: str
    choices: tuple[tuple[Setting, str], ...]
    default: Setting


class Preference(Value, frozen=True):
    """Something a player may switch on privately, at any time."""

    name: str
    label: str
