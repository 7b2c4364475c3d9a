"""The vocabulary that a game's screens are made of.

A view is built by adding what one viewer may know, so nothing is shown by default.
"""

from functools import cache
from typing import Literal, TypeAlias

from gloaming.i18n import _, joined, number_word
from gloaming.kit.pictures import Picture
from gloaming.kit.value import Seat, Value


class _CardKeywords(Value, frozen=True, kw_only=True):
    meaning: str = ""
    """What the card brings. It follows the caption, on a line of its own where there is room."""
    tag: str = ""
    """A name, written across a playing card."""
    notes: tuple[str, ...] = ()
    """What is known of it: shown when it is chosen in a hand, or laid where there is room."""
    picture: str = ""
    alt: str = ""
    """Both as the `DeckCard` has them."""


class Card(_CardKeywords, frozen=True, omit_defaults=True):
    """A playing card (`face`), a written one (`top` and `bottom`), or with neither, a back."""

    face: str = ""
    """Like `AS`, `10H`, `QD` or `JOKER`."""
    top: str = ""
    bottom: str = ""
    caption: str = ""
    """A few words under the card, such as who laid it."""
    look: Literal["plain", "top", "bottom", "lost", "dark", "empty", "part"] = "plain"
    """`top` or `bottom` brings that half forward. `lost` is struck through; `empty`, a place.

    Where a deck has markup, each `part` joins those beside it, to make one card.
    """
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


class _ItemKeywords(Value, frozen=True, kw_only=True):
    key: str = ""
    """What offers call it. An offer placed in the register is reached by tapping this item if its
    `about` is this key, or if this key is a choice of its first pick."""
    seat: Seat | None = None
    """The player who has this part."""


class Item(_ItemKeywords, frozen=True, omit_defaults=True):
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


class _ZoneKeywords(_Block, frozen=True, kw_only=True):
    role: Literal["middle", "hand", "laid", "open-hand"] = "middle"
    """Where it lies. A `hand` is the viewer's own, and so is any block whose id is "hand". Cards
    that are `laid` lie in front of `seat`, and an `open-hand` is that seat's, for all to see."""
    seat: Seat | None = None
    titled: bool = True
    """If false, its title in the middle is only for screen readers, as the heading says it all."""


class Zone(_ZoneKeywords, frozen=True):
    """Cards lying together."""

    cards: tuple[Card, ...]
    note: str = ""
    folded: bool = False
    """It is kept in the People drawer. A `hand` is kept behind a button in the dock."""


class _RegisterKeywords(_Block, frozen=True, kw_only=True):
    drawer: Literal["people", "rules"] = "people"
    titled: bool = True
    """As for a `Zone`."""
    picture: Picture | None = None
    """Drawn above the list, which must say the same in words."""
    shares: str = ""
    """The id of a register that has the same keys. A tap in either opens the offers of both."""


class Register(_RegisterKeywords, frozen=True):
    """A list."""

    items: tuple[Item, ...]
    note: str = ""
    folded: bool = False
    """It is kept in a drawer, and not in the middle."""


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
    """A way to every journal entry of some kinds. The latest narration and secrets are shown."""

    kinds: tuple[str, ...]
    note: str = ""


Block: TypeAlias = Zone | Register | Relations | Digest


def is_hand(block: Block) -> bool:
    return block.id == "hand" or (isinstance(block, Zone) and block.role == "hand")


class _BadgeKeywords(Value, frozen=True, kw_only=True):
    character: str = ""
    """The name of whom they play."""
    directing: bool = False
    """They have the director's chip."""
    ghost: bool = False
    lights: tuple[int, int] = (0, 0)
    """How many of something they have left, out of how many. They are drawn as small flames."""


class Badge(_BadgeKeywords, frozen=True):
    """How one seat is shown. The table adds who is awaited and who is away."""

    seat: Seat
    text: str
    """A word or two on their state."""
    standing: bool = False
    """They are in the scene."""


class Tie(Value, frozen=True):
    """A thread from one seat to another. Say what it means in the first one's `Badge.text`."""

    source: Seat
    target: Seat


class Progress(Value, frozen=True):
    """Where the game is among its acts or stages."""

    title: str
    step: int
    """From 1. It is 0 before the first."""
    steps: int
    detail: str = ""
    """Such as "scene 2 of 8". With it, a small screen may leave out the view's heading."""


class TitleCard(Value, frozen=True):
    """Opens an act or a stage."""

    number: str
    title: str
    text: str


class _ViewKeywords(Value, frozen=True, kw_only=True):
    waiting_line: str = ""
    """In place of `waiting`, the whole sentence: "Waiting for {who} to lay a card."."""
    ties: tuple[Tie, ...] = ()
    progress: Progress | None = None
    caption: str = ""
    """A few words under the heading: "with Tom"."""
    questions: tuple[str, ...] = ()
    """A few open questions to start a scene from, for anyone who is stuck."""
    subject: str = ""
    """What tells this story from another, such as its people's names."""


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
    """It takes the place of the public guidance, if given."""
    blocks: tuple[Block, ...] = ()
    """They follow the public blocks."""

    def over(self, public: View) -> View:
        """Give the whole view."""
        return public.but(
            guidance=self.guidance or public.guidance, blocks=(*public.blocks, *self.blocks)
        )
