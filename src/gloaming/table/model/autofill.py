"""Fills in an offer at random, for a stand-in or for someone who is away."""

from random import Random

from gloaming.i18n import _
from gloaming.kit import Offer, Pick, Text

_NOTHING_TO_SAY = _("(no words)")


def fill(offer: Offer, random: Random) -> dict[str, object]:
    """Choose values for an offer. Text is left out wherever it may be."""
    values: dict[str, object] = {}
    for field in offer.fields:
        if isinstance(field, Pick):
            count = random.randint(field.min, min(field.max, len(field.choices)))
            values[field.name] = [choice.value for choice in random.sample(field.choices, count)]
        elif isinstance(field, Text) and field.min:
            values[field.name] = _NOTHING_TO_SAY.ljust(field.min, ".")[: field.max]
    return values


def needs_no_text(offer: Offer) -> bool:
    return not any(isinstance(field, Text) and field.min for field in offer.fields)
