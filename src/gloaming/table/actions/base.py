"""How the table's own actions, and the questions that it votes on, are declared."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from gloaming.i18n import _
from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.kit.offers import EntryField, text_in
from gloaming.table.model.draft import Draft
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What the engine and the pages need to know of an action, so that they never test its name."""

    may_be_required: bool = False
    """The table may wait for it. Only such actions are asked who is awaited."""
    entry_field: EntryField | None = None
    """The field that names a journal entry, which has to be fetched before the move is made."""
    seeks: Callable[[Table, Mapping[str, object]], str | None] | None = None
    """Gives the name to search the story for first: "" for only its corrections, or `None`."""
    deliberate: bool = False
    """A page chooses nothing beforehand, so that no slip of the thumb can make the move."""
    confirmation: str = ""
    """What a page has the player tick first. A program need not."""
    narrowed_by_hold: bool = False
    """A hold takes some of its choices away, and is then given as the cause of a refusal."""
    choice_closed: str = ""
    """The cause to give for a choice that is not on offer, where one often was a moment ago."""
    why_not: Callable[[Table], Refusal | None] | None = None
    """Gives a better cause than the usual ones, when it is asked for and not offered."""
    makes_link: bool = False
    """Its answer is a page that shows a secret link."""
    is_switch: bool = False
    """Its one optional choice is drawn as an on-off switch."""
    keeps_form: bool = False
    """Each offer replaces the last in one form on the page, which so keeps the focus."""


@dataclass(frozen=True)
class Action(Traits):
    offers: Callable[[Table, Seat], Iterable[Offer]]
    perform: Callable[[Draft, Seat, Move], None]


@dataclass(frozen=True)
class UnsignedAction(Traits):
    """An action that is never told who took it, and so cannot store or show that."""

    offers: Callable[[Table], Iterable[Offer]]
    perform: Callable[[Draft, Move], None]
    for_spectators: bool = False
    own_offers: Callable[[Table, Seat], Iterable[Offer]] = lambda table, seat: ()
    """Those that are about what only one seat can see."""


def always(table: Table, motion: Motion) -> bool:
    return True


@dataclass(frozen=True)
class Question:
    """Something that the table can vote on."""

    wording: Callable[[Table, Motion], str | None]
    """Gives `None` once there is no longer anything to decide."""
    carry_out: Callable[[Draft, Motion], None]
    private: bool = False
    """A single no defeats it, and nobody is shown who has answered, or how."""
    unanimous: bool = False
    """It needs a yes from everyone who is seated, away or not."""
    irreversible: Callable[[Table, Motion], bool] = lambda table, motion: False
    """Then no early count carries it on a minority, and nobody's going carries it either."""
    if_defeated: Callable[[Draft, Motion], None] = lambda draft, motion: None


def pick_seat(table: Table, seats: Iterable[Seat]) -> Pick:
    return Pick("seat", tuple(Choice(seat, table.circle.name(seat)) for seat in seats), _("Who"))


def text_of(move: Move, field: str) -> str:
    return text_in(move.typed(field))
