"""The vocabulary that a game's screens are made of.

A view is built by adding what one viewer may know, so nothing is shown by default.
"""

from typing import Literal, TypeAlias

from gloaming.kit.value import Seat, Value


class Card(Value, frozen=True, omit_defaults=True):
    """A playing card (`face`), a written one (`top` and `bottom`), or with neither, a back."""

    face: str = ""
    """Like `AS`, `10H`, `QD` or `JOKER`."""
    top: str = ""
    bottom: str = ""
    caption: str = ""
    """A few words under the card: its meaning, or who laid it."""
    look: Literal["plain", "top", "bottom", "lost", "dark", "empty"] = "plain"
    """`top` or `bottom` brings that half forward. `lost` is struck through; `empty`, a place."""
    turning: bool = False
    """The card has just been turned face up."""
    markup: bool = False
    """`top` and `bottom` are Markdown or HTML."""
    index: int | None = None
    """The card's place in the table's deck, which lets the X-card strike it."""

    @property
    def name(self) -> str:
        """Say what a playing card is.

        >>> Card(face="10H").name
        'ten of hearts'
        """
        if self.face == "JOKER":
            return "Joker"
        return f"{_RANKS[self.face[:-1]]} of {_SUITS[self.face[-1]]}" if self.face else ""


_SUITS = {"H": "hearts", "S": "spades", "D": "diamonds", "C": "clubs"}
_RANKS = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
    "8": "eight", "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip


class Item(Value, frozen=True, omit_defaults=True):
    """One thing in a register: a person, a life, a beat of a scene."""

    title: str
    text: str = ""
    notes: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()


class Link(Value, frozen=True):
    """An arrow between two people in `Relations`, given by their positions."""

    source: int
    target: int
    verb: str
    """Reads between their names: "haunts"."""
    dashed: bool = False


class _Block(Value, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    id: str
    title: str


class Zone(_Block, frozen=True):
    """Cards lying together."""

    cards: tuple[Card, ...]
    note: str = ""
    folded: bool = False
    """Shown one tap away."""


class Register(_Block, frozen=True):
    """A list."""

    items: tuple[Item, ...]
    note: str = ""
    folded: bool = False


class Relations(_Block, frozen=True):
    """A picture of what people are to each other."""

    people: tuple[Item, ...]
    links: tuple[Link, ...]
    folded: bool = False

    def sentences(self) -> list[str]:
        """Say in words what the picture shows."""
        return [
            f"{self.people[link.source].title} {link.verb} {self.people[link.target].title}."
            for link in self.links
        ]


class Digest(_Block, frozen=True):
    """A way to every journal entry of some kinds, however long the story has grown."""

    kinds: tuple[str, ...]
    note: str = ""


Block: TypeAlias = Zone | Register | Relations | Digest


class Badge(Value, frozen=True):
    """A few words on a seat."""

    seat: Seat
    text: str
    standing: bool = False


class TitleCard(Value, frozen=True):
    """Opens an act or a stage."""

    number: str
    title: str
    text: str


class View(Value, frozen=True):
    """What one viewer sees of a game."""

    heading: str
    """Where the game is: "Act two, scene 3"."""
    waiting: str = ""
    """Ends "Waiting for Ana ...": "to lay a card"."""
    guidance: str = ""
    """What this moment asks of this viewer, in a sentence or two."""
    rules: tuple[str, ...] = ()
    """More about this moment, shown on request."""
    title_card: TitleCard | None = None
    blocks: tuple[Block, ...] = ()
    badges: tuple[Badge, ...] = ()
