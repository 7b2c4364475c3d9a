"""Offers as a page draws them: forms, and sheets that open over the table to be filled in."""

import re
from functools import lru_cache

from gloaming.kit import Choice, Offer, Pick, Seat, Text, Value
from gloaming.kit.offers import Field
from gloaming.table.engine.offers import KeyedOffer
from gloaming.web.screens.pieces import Part


class Form(Value, frozen=True, gc=False):
    key: str
    id: str
    """Lets the page's script know the form again in the next update."""
    offer: Offer
    seat: Seat = ""
    """The seat that it moves for, on a device that has several and may say which."""
    owner: str = ""
    """That player's name, where the screen is showing someone else's seat."""
    makes_link: bool = False
    is_switch: bool = False
    entry_field: str = ""
    fixed: tuple[tuple[str, str], ...] = ()
    """Picks that were made by tapping something: the field's name, and the value."""
    deliberate: bool = False
    confirmation: str = ""

    @property
    def starts_folded(self) -> bool:
        """What is optional and needs filling in stays out of sight until it is wanted."""
        offer = self.offer
        needs_typing = any(isinstance(field, Text) for field in offer.fields)
        asks = needs_typing if offer.instant else bool(offer.fields or self.confirmation)
        return asks and not offer.required

    @property
    def shares_save(self) -> bool:
        return self.offer.edits and not self.offer.instant

    @property
    def card_pick(self) -> Pick | None:
        """Its first field, if that is a choice of cards."""
        first = self.offer.fields[0] if self.offer.fields else None
        return first if isinstance(first, Pick) and first.choices[0].card else None


class Forms(Part, frozen=True):
    macro = "forms.forms"
    forms: tuple[Form, ...]
    submitted_elsewhere: bool = False
    """Their buttons are in the dock."""


class Sheet(Part, frozen=True):
    macro = "sheets.forms_sheet"
    title: str
    forms: tuple[Form, ...]


def form_for(keyed: KeyedOffer, seat: Seat = "", owner: str = "") -> Form:
    offer, traits = keyed.offer, keyed.traits
    name = element_id(keyed.scope, offer.action, seat, "" if traits.keeps_form else offer.about)
    entry = traits.entry_field.name if traits.entry_field else ""
    return Form(
        keyed.key,
        name,
        offer.but(openly=False) if offer.openly else offer,  # It is drawn alike either way.
        seat,
        owner,
        traits.makes_link,
        traits.is_switch,
        entry,
        deliberate=traits.deliberate,
        confirmation=traits.confirmation,
    )


@lru_cache(maxsize=1024)
def element_id(*words: str) -> str:
    """Join words that a game chose into an id that is safe in an attribute and an address."""
    return re.sub(r"[^A-Za-z0-9-]", lambda odd: f"_{ord(odd[0]):x}", "-".join(filter(None, words)))


def each_first_pick(form: Form) -> dict[str, Form]:
    """If a form begins with a pick of one, give the rest of it for each choice."""
    match form.offer.fields:
        case (Pick(max=1) as first, *rest):
            return {each.value: _once_chosen(form, first, each, rest) for each in first.choices}
    return {}


def _once_chosen(form: Form, first: Pick, choice: Choice, rest: list[Field]) -> Form:
    fields: list[Field] = []
    for field in rest:
        given = [preset for name, preset in choice.presets if name == field.name]
        if isinstance(field, Pick) and given:
            field = field.but(suggested=tuple(given))
        elif isinstance(field, Text) and given:
            field = field.but(suggested=given[0])
        fields.append(field)
    offer = form.offer.but(fields=tuple(fields), instant=form.offer.instant and bool(fields))
    fixed = ((first.name, choice.value),)
    return form.but(id=element_id(form.id, choice.value), offer=offer, fixed=fixed)
