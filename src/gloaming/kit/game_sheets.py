"""A sheet that is a whole game: its cards, their piles, and the order that they are played in."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path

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
