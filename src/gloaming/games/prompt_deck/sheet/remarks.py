"""What the people who bring a sheet are told about how it was read."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from gloaming.games.prompt_deck import faces, running_order, settings
from gloaming.kit import Deck, _, ngettext, number_word, word_list

Ignored: TypeAlias = Literal[
    "option", "extension", "other-columns", "heading", "empty", "no-pile", "no-copies"
]

_MOST_LISTED = 30


def omission(what: Ignored, items: Sequence[str]) -> str:
    """The items are the names of options or extensions, or else the numbers of rows."""
    if (more := len(items) - _MOST_LISTED) > 0:
        items = [*items[:_MOST_LISTED], ngettext("{count} more", "{count} more", more)]
    match what:
        case "option":
            return _("Ignored options: {names}.", names=word_list(items))
        case "extension":
            return _("Ignored extensions: {names}.", names=word_list(items))
        case "other-columns":
            return _("Ignored text in other columns, by row: {rows}.", rows=word_list(items))
        case "heading":
            return _("Ignored rows taken for a title or header: {rows}.", rows=word_list(items))
        case "empty":
            return _("Ignored rows with no title or text: {rows}.", rows=word_list(items))
        case "no-pile":
            return _("Ignored rows with no pile: {rows}.", rows=word_list(items))
        case "no-copies":
            return _("Ignored rows with a count of 0: {rows}.", rows=word_list(items))


def surprises(deck: Deck) -> Iterator[str]:
    """Point out what will not play as its writer probably meant."""
    counts = len(settings.drawn_per_pile(deck))
    piles = len({card.pile for card in deck.cards if card.pile})
    if counts and counts != piles:
        yield _(
            "{option} has {numbers} for {decks}. A deck with no number is played whole.",
            option=settings.DRAWN,
            numbers=ngettext(
                "{count} number", "{count} numbers", counts, count=number_word(counts)
            ),
            decks=ngettext("{count} deck", "{count} decks", piles, count=number_word(piles)),
        )
    if piles == len(deck.cards) > 3 and not running_order.own_steps(deck):
        yield _("Each card has a pile to itself, so nothing is shuffled.")
    dealt, (_fewest, most) = running_order.seats_dealt(deck), settings.players(deck)
    if dealt is not None and dealt < most:
        yield _("There are secret cards for only {count} players.", count=number_word(dealt))
    played = {pile for step in running_order.steps(deck) for pile in step.piles}
    if idle := faces.pile_titles(deck, {card.pile for card in deck.cards} - played):
        names = word_list(_("“{name}”", name=name) for name in [*idle.values()][:_MOST_LISTED])
        yield _("No step plays these piles: {names}.", names=names)
    if any(card.back for card in deck.cards) and not settings.reversible(deck):
        yield _(
            "The backs are not shown, since the option {option} is not TRUE.",
            option=settings.REVERSIBLE,
        )
