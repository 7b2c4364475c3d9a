"""A sheet that is a whole game: its cards, their piles, and the order that they are played in."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gloaming.kit.about import About
from gloaming.kit.decks import Deck, DeckFormat, Row
from gloaming.kit.value import Value


class Pile(Value, frozen=True):
    number: int
    """The `pile` of its cards."""
    title: str
    secret: bool = False
    """To see it would spoil the game, so the preview and the downloads warn first."""
    named: bool = False
    """The title is the sheet's own word for it."""


class Template(NamedTuple):
    title: str
    file: Path


class GameSheet(DeckFormat):
    """The table goes by such a deck's own title, credit, content note and colour.

    A text that is not laid out in cells reaches `read` as one cell to a line.
    """

    templates: Mapping[str, Path] = {}
    """CSV files to start from, by what people call them."""
    formats: Mapping[str, str] = {}
    """The layouts that a sheet may be read in: each one's name, and what people call it."""

    def read_as(self, rows: Sequence[Row], chosen: str) -> Deck:
        """Read in one of `formats`, where `read` would go by the look of the sheet."""
        return self.read(rows)

    def about(self, deck: Deck, usual: About) -> About:
        """Say what these cards change in how the game is played, such as how many it seats."""
        return usual

    @abstractmethod
    def piles(self, deck: Deck) -> Sequence[Pile]:
        """List the piles that hold cards."""

    @abstractmethod
    def running_order(self, deck: Deck) -> Sequence[str]:
        """Say how the game goes, in a sentence for each step."""


# What the table asks of any format. These are not methods of `DeckFormat`, where their names could
# clash with those of a game's subclass.


def piles_of(deck_format: DeckFormat | None, deck: Deck) -> dict[int, Pile]:
    piles = deck_format.piles(deck) if isinstance(deck_format, GameSheet) else ()
    return {pile.number: pile for pile in piles}


def running_order_of(deck_format: DeckFormat, deck: Deck) -> Sequence[str]:
    return deck_format.running_order(deck) if isinstance(deck_format, GameSheet) else ()


def formats_of(deck_format: DeckFormat | None) -> Mapping[str, str]:
    return deck_format.formats if isinstance(deck_format, GameSheet) else {}


def templates_of(deck_format: DeckFormat) -> dict[str, Template]:
    """Give each by its name in an address or a command, which is its file's."""
    templates = deck_format.templates if isinstance(deck_format, GameSheet) else {}
    return {file.stem: Template(title, file) for title, file in templates.items()}
