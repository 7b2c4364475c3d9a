"""How offers are laid out as forms."""

from gloaming.kit import Offer, Seat, Text
from gloaming.table.engine.offers import KeyedOffer
from gloaming.web.screens.pieces import Part


class Forms(Part, frozen=True):
    macro = "forms.forms"
    offers: tuple[KeyedOffer, ...]


def form_id(keyed: KeyedOffer, seat: Seat = "") -> str:
    """Name a form, so that the page's script knows it again in the next update."""
    offer = keyed.offer
    name = f"{keyed.scope}-{offer.action}{seat}"
    return f"{name}-{offer.about}" if offer.about and not keyed.traits.keeps_form else name


def starts_folded(offer: Offer) -> bool:
    """What is optional and needs filling in stays folded until it is wanted."""
    needs_typing = any(isinstance(field, Text) for field in offer.fields)
    return not offer.required and (needs_typing if offer.instant else bool(offer.fields))
