"""A deck as rows in our own layout."""

from itertools import groupby

from gloaming.games.prompt_deck import running_order
from gloaming.games.prompt_deck.sheet import options
from gloaming.games.prompt_deck.sheet.card_rows import MOST_COPIES
from gloaming.games.prompt_deck.sheet.step_rows import write_step
from gloaming.kit import Deck


def rows_of(deck: Deck) -> list[list[str]]:
    cards = [card for card in deck.cards if not card.struck]
    names, steps = running_order.pile_names(deck), running_order.own_steps(deck)
    labels = {card.pile: names.get(card.pile, str(card.pile)) for card in cards}
    # A deck of numbered piles alone keeps the columns that Story Synth has.
    is_plain = not (names or steps)
    header = ["Deck", "Header", "Body", "Back"] if is_plain else ["Pile", "Title", "Text", "Back"]
    rows = [["option", name, value] for name, value in options.of_deck(deck)]
    for step in steps:
        if left := [labels[pile] for pile in step.piles if pile in labels]:
            rows.append(write_step(step, left))
    has_pictures = any(card.picture for card in cards)
    for card, same in groupby(cards):
        row = [labels[card.pile], card.top, card.bottom, card.back]
        row += [card.picture, card.alt] * has_pictures
        copies = len([*same])
        if is_plain:
            rows += [row] * copies
        else:
            rows += ([*row, str(min(n, MOST_COPIES))] for n in range(copies, 0, -MOST_COPIES))
    header += ["Picture", "Alt"] * has_pictures + ["Count"] * (not is_plain)
    return [row + [""] * (len(header) - len(row)) for row in (header, *rows)]
