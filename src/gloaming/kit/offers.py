"""Offers, which say what a seat may do, and moves, which take them up.

The table checks every submission against its offer, so a game's `apply` meets only legal moves.
"""

from collections.abc import Mapping
from typing import TypeAlias

from gloaming.kit.value import Seat, Value
from gloaming.kit.view import Card


class _ChoiceKeywords(Value, frozen=True, kw_only=True):
    presets: tuple[tuple[str, str], ...] = ()
    """What the offer's other fields start from with this choice: a field's name, and a value."""


class Choice(_ChoiceKeywords, frozen=True, omit_defaults=True):
    value: str
    label: str
    card: Card | None = None
    warning: str = ""
    """Shown once this is chosen, before it is confirmed."""


class _PickKeywords(Value, frozen=True, kw_only=True):
    featured: tuple[str, ...] = ()
    """Of a pick of one, the few choices to show at first. The others are under "Other"."""


class Pick(_PickKeywords, frozen=True, tag_field="type", tag="pick"):
    """Between `min` and `max` different choices."""

    name: str
    choices: tuple[Choice, ...]
    label: str = ""
    min: int = 1
    max: int = 1
    suggested: tuple[str, ...] = ()


class Text(Value, frozen=True, tag_field="type", tag="text"):
    """Between `min` and `max` characters. Only a long text may have several lines."""

    name: str
    label: str = ""
    min: int = 1
    max: int = 80
    suggested: str = ""
    long: bool = False


class EntryField(Value, frozen=True, tag_field="type", tag="entry"):
    """The id of a journal entry. Only the table's own offers use it."""

    name: str


Field: TypeAlias = Pick | Text | EntryField


class _OfferKeywords(Value, frozen=True, kw_only=True):
    on_seats: bool = False
    """Its only field is a pick of one seat, which is made by tapping that person."""
    at_seat: Seat = ""
    """It has no fields, and a tap on this person makes it, as its button does."""
    corrects: bool = False
    """It takes back or puts right an earlier move, so stand-ins seldom make it."""
    edits: bool = False
    """It changes what is written of an item. In that item's sheet, such offers share one Save."""
    exits: bool = False
    """It ends the seat's part in a scene, so a line that is half written is added first."""


class Offer(_OfferKeywords, frozen=True):
    """Something that one seat may do now."""

    action: str
    label: str
    fields: tuple[Field, ...] = ()
    required: bool = False
    """The table is waiting for this. Everyone is told who is awaited, so it must be no secret."""
    about: str = ""
    """Tells apart several offers of one action."""
    hint: str = ""
    place: str = ""
    """The id of the block to show it in, or `more` to keep it out of the way."""
    instant: bool = False
    """Its last pick is shown as buttons, under any other fields: choosing is doing."""
    closes: bool = False
    """It ends a scene, and so takes no text. By post, the table puts a last call before it."""
    lasting: bool = False
    """It means the same on any occasion, so it never goes stale."""
    openly: bool = False
    """It needs no look at a hand. A shared device offers it to the room, naming no seat."""

    def __post_init__(self) -> None:
        if self.closes and any(isinstance(field, Text) for field in self.fields):
            raise ValueError("A closing move may wait for a last call, where no X-card could reach")


class Typed:
    """What a player typed. Hand it to `Context.record`; rules have no need to read it."""

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text


def text_in(typed: Typed | None) -> str:
    """Read what was typed. It is not exported: only the table's own actions may."""
    return typed._text if typed else ""


class Move(Value, frozen=True, omit_defaults=True):
    """An offer taken up, with values that are known to fit it."""

    action: str
    about: str = ""
    picks: Mapping[str, tuple[str, ...]] = {}
    _texts: Mapping[str, str] = {}

    def one(self, name: str) -> str:
        """Give a pick's single choice, or "" if it was left out."""
        return next(iter(self.many(name)), "")

    def many(self, name: str) -> tuple[str, ...]:
        return self.picks.get(name, ())

    def typed(self, name: str) -> Typed | None:
        return Typed(text) if (text := self._texts.get(name)) else None

    def repeats(self, name: str, words: str) -> bool:
        """Tell whether a field holds just these words, as it does if it was left as suggested."""
        return self._texts.get(name, "") == words
