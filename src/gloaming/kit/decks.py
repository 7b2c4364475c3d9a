"""Decks of written cards, which a table may bring as a spreadsheet."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from gloaming.i18n import _
from gloaming.kit.value import Value


class _DeckCardKeywords(Value, frozen=True, kw_only=True):
    adjective: str = ""
    """`top` as it reads after "is", if it can: "stubborn"."""
    picture: str = ""
    """`DeckFormat.read` gives the name of a file, and the table puts its own id in its place."""
    alt: str = ""
    """What the picture shows, in words."""


class DeckCard(_DeckCardKeywords, frozen=True, omit_defaults=True):
    """A written card. Rules refer to it by its index in the deck, never by its text."""

    top: str = ""
    bottom: str = ""
    back: str = ""
    pile: int = 0
    struck: bool = False


class _DeckKeywords(Value, frozen=True, kw_only=True):
    content_note: str = ""
    colour: str = ""
    """Like `#3d6135`."""
    read_as: str = ""
    """Which of `GameSheet.formats` it was translated from, if any."""


class Deck(_DeckKeywords, frozen=True, omit_defaults=True):
    """A table's own copy of its cards."""

    cards: tuple[DeckCard, ...] = ()
    title: str = ""
    byline: str = ""
    blurb: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    """Anything else that the sheet said and the game honours, by name."""
    remarks: tuple[str, ...] = ()
    """What was ignored in reading the sheet, for the people who brought it."""


class _RowKeywords(Value, frozen=True, kw_only=True):
    run_on: str = ""
    """The comma or semicolon between its cells, if a space follows any as it does in prose."""


class Row(_RowKeywords, frozen=True):
    """A row of a sheet that is not blank, numbered as a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]


class Problem(Value, frozen=True):
    cause: str
    row: int | None = None

    @property
    def message(self) -> str:
        """The cause, with its row if it has one."""
        if self.row is None:
            return self.cause
        return _("Row {number}: {cause}", number=str(self.row), cause=self.cause)

    def __str__(self) -> str:
        return str(self.message)


class BadSheet(ValueError):
    """A sheet cannot be read as a deck, for each of these reasons."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class DeckFormat(ABC):
    """How one game's cards are laid out in a sheet."""

    default: Deck
    """The deck that a table starts with, which is also the template."""
    layout: str
    """A sentence or two that tell people which columns to write."""
    markup: bool = False
    """Whether cards may hold Markdown and HTML. Only their safe formatting is shown."""

    @abstractmethod
    def read(self, rows: Sequence[Row]) -> Deck:
        """Make a deck, or raise `BadSheet`."""

    @abstractmethod
    def write(self, deck: Deck) -> list[list[str]]:
        """Give rows that `read` turns into the same cards. Struck cards are left out."""

    @abstractmethod
    def describe(self, card: DeckCard) -> dict[str, str | int]:
        """Name a card's parts in the game's own words."""

    def looks_like_cards(self, rows: Sequence[Row]) -> bool:
        """Tell rows that are plainly laid out for this game, faults and all, from other text."""
        return True

    def upgrade(self, deck: Deck) -> Deck:
        """Fill in fields that a deck lacks because an earlier version stored it."""
        return deck
