"""The vocabulary that a game's screens are made of.

A view is built by adding what one viewer may know, so nothing is shown by default.
"""

from functools import cache
from typing import Literal, TypeAlias

from gloaming.i18n import _, joined, number_word
from gloaming.kit.value import Seat, Value


class _CardKeywords(Value, frozen=True, kw_only=True):
    meaning: str = ""
    """What the card brings. It follows the caption, on a line of its own where there is room."""


class Card(_CardKeywords, frozen=True, omit_defaults=True):
    """A playing card (`face`), a written one (`top` and `bottom`), or with neither, a back."""

    face: str = ""
    """Like `AS`, `10H`, `QD` or `JOKER`."""
    top: str = ""
    bottom: str = ""
    caption: str = ""
    """A few words under the card, such as who laid it."""
    look: Literal["plain", "top", "bottom", "lost", "dark", "empty"] = "plain"
    """`top` or `bottom` brings that half forward. `lost` is struck through; `empty`, a place."""
    turning: bool = False
    """The card has just been turned face up."""
    markup: bool = False
    """`top` and `bottom` are Markdown or HTML."""
    index: int | None = None
    """The card's place in the table's deck, which lets the X-card strike it."""

    @property
    def full_caption(self) -> str:
        """The caption and the meaning, on one line."""
        return joined((self.caption, self.meaning), " · ")

    @property
    def name(self) -> str:
        """The label as a plain English string."""
        return str(self.label)

    @property
    def label(self) -> str:
        """Say what a playing card is, in words that can be translated.

        >>> Card(face="10H").label
        'ten of hearts'
        """
        if self.face == "JOKER":
            return _("Joker")
        return _card_name(self.face) if self.face else ""


@cache
def _card_name(face: str) -> str:
    return _("{rank} of {suit}", rank=_RANKS[face[:-1]], suit=_SUITS[face[-1]])


_SUITS = {"H": _("hearts"), "S": _("spades"), "D": _("diamonds"), "C": _("clubs")}
_RANKS = {"A": _("ace"), "J": _("jack"), "Q": _("queen"), "K": _("king")} | {
    str(number): number_word(number) for number in range(2, 11)
}


class Item(Value, frozen=True, omit_defaults=True):
    """One thing in a register: a person, a life, a beat of a scene."""

    title: str
    text: str = ""
    notes: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()


class _LinkKeywords(Value, frozen=True, kw_only=True):
    sentence: str = ""
    """Says what this arrow shows. Without it, `verb` is put between the two names."""


class Link(_LinkKeywords, frozen=True):
    """An arrow between two people in `Relations`, given by their positions."""

    source: int
    target: int
    verb: str
    """Labels such arrows in the picture's key: "haunts"."""
    dashed: bool = False


class _Block(
    Value, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True, cache_hash=True
):
    # The hash is kept, since a public block is hashed for every screen that shows it.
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
            link.sentence
            or f"{self.people[link.source].title} {link.verb} {self.people[link.target].title}."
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


class _ViewKeywords(Value, frozen=True, kw_only=True):
    waiting_line: str = ""
    """In place of `waiting`, the whole sentence: "Waiting for {who} to lay a card."."""


class View(_ViewKeywords, frozen=True):
    """What one viewer sees of a game."""

    heading: str
    """Where the game is: "Act two, scene 3"."""
    waiting: str = ""
    """Ends "Waiting for Ana ...": "to lay a card". It cannot be translated: see `waiting_line`."""
    guidance: str = ""
    """What this moment asks of this viewer, in a sentence or two."""
    rules: tuple[str, ...] = ()
    """More about this moment, shown on request."""
    title_card: TitleCard | None = None
    blocks: tuple[Block, ...] = ()
    badges: tuple[Badge, ...] = ()


class PrivateView(Value, frozen=True):
    """What one viewer's screen adds to the public view of a `TwoPartGame`."""

    guidance: str = ""
    title_card: TitleCard | None = None
    """These two take the place of the public ones, if given."""
    blocks: tuple[Block, ...] = ()
    """They follow the public blocks."""
    folded: tuple[str, ...] = ()
    """The ids of public blocks that this viewer has one tap away."""

    def over(self, public: View) -> View:
        """Give the whole view."""
        shared = (
            block.but(folded=True)
            if block.id in self.folded and not isinstance(block, Digest)
            else block
            for block in public.blocks
        )
        return public.but(
            guidance=self.guidance or public.guidance,
            title_card=self.title_card or public.title_card,
            blocks=(*shared, *self.blocks),
        )
