"""The cards that a table starts with."""

from functools import cache
from typing import Any

from gloaming.i18n import ENGLISH, Language, translate_all
from gloaming.kit import Deck, Game


@cache
def default_deck(game: Game[Any], language: Language = ENGLISH) -> Deck:
    """Give the game's own cards as plain text."""
    sheet = game.deck_format
    return sheet.upgrade(translate_all(sheet.default, language)) if sheet else Deck()
