"""A deck's piles and running order, in words."""

from collections.abc import Iterator

from gloaming.games.prompt_deck import faces, running_order, settings
from gloaming.games.prompt_deck.running_order import Step
from gloaming.kit import Deck, Pile, _, joined, ngettext, number_word, word_list

_MOST_LISTED = 30


def piles(deck: Deck) -> list[Pile]:
    secret, names = running_order.secret_piles(deck), running_order.pile_names(deck)
    titles = faces.pile_titles(deck, {card.pile for card in deck.cards if not card.struck})
    return [Pile(n, title, secret=n in secret, named=n in names) for n, title in titles.items()]


def steps(deck: Deck) -> Iterator[str]:
    order = [step for step in running_order.steps(deck) if step.turns != 0]
    listed = order[:_MOST_LISTED]
    titles = faces.pile_titles(deck, {pile for step in listed for pile in step.piles})
    for step in listed:
        names = word_list(_("“{name}”", name=titles[pile]) for pile in step.piles)
        yield joined((_what_happens(step, names), _how_long(step), _order(step)))
    if more := len(order) - len(listed):
        yield ngettext("There is {count} more step.", "There are {count} more steps.", more)
    if settings.last_card_location(deck):
        yield _("The last card may come before the others have all been played.")


def _what_happens(step: Step, piles: str) -> str:
    match step.kind:
        case "read":
            return _("Read {piles} in order.", piles=piles)
        case "draw":
            return _("Take turns to answer a card from {piles}.", piles=piles)
        case "everyone":
            return _("Everyone answers the same card from {piles}.", piles=piles)
        case "rotate":
            return _("Answer a card from each of {piles}, one after another.", piles=piles)
        case "choose":
            return _("Choose a card from {piles}, and answer it.", piles=piles)
        case "assemble":
            return _("Answer a card that is put together from {piles}.", piles=piles)
        case "whisper":
            return _("Each card of {piles} goes secretly to the player that it names.", piles=piles)
        case "deal":
            return ngettext(
                "Each player is dealt {count} secret card from {piles}.",
                "Each player is dealt {count} secret cards from {piles}.",
                step.size,
                count=number_word(step.size),
                piles=piles,
            )


def _how_long(step: Step) -> str:
    if not step.turns or (step.kind, step.turns) == ("everyone", 1):
        return ""
    count = number_word(step.turns)
    if step.kind in ("rotate", "everyone"):
        return ngettext("Play {count} round.", "Play {count} rounds.", step.turns, count=count)
    return ngettext("Play {count} turn.", "Play {count} turns.", step.turns, count=count)


def _order(step: Step) -> str:
    if not step.in_order or step.kind in ("read", "whisper"):
        return ""
    if step.kind == "deal":
        return _("The top cards are the ones used.")
    return _("The cards are not shuffled.")
