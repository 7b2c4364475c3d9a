from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.sheets import read_deck, write_deck

SHEET = PromptSheet()
TEMPLATES = {path.stem: path for path in SHEET.templates.values()}


def read(text, **how):
    return read_deck(text.encode(), SHEET, **how)


def template(name):
    return read_deck(TEMPLATES[name].read_bytes(), SHEET)


def read_back(deck):
    return read_deck(write_deck(deck, SHEET), SHEET)


def piles_of(deck):
    """Give each pile's cards as "title|text", by the pile's title."""
    return {
        pile.title: [f"{c.top}|{c.bottom}" for c in deck.cards if c.pile == pile.number]
        for pile in SHEET.piles(deck)
    }
