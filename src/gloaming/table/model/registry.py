"""The games that are installed."""

import logging
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from gloaming.i18n import ENGLISH, Language, translate_all
from gloaming.kit import Deck, Game, listed
from gloaming.table.model.refusal import Illegal

log = logging.getLogger(__name__)


@cache
def installed_games() -> Mapping[str, Game[Any]]:
    """Load every `gloaming.games` entry point. One that is broken costs only its own game."""
    games = {}
    for point in sorted(entry_points(group="gloaming.games"), key=lambda point: point.name):
        try:
            games[point.name] = point.load()()
        except Exception:
            log.exception("The game %r could not be loaded", point.name)
    return games


def find_game(name: str) -> Game[Any]:
    games = installed_games()
    if name not in games:
        message = f"There is no game called “{name[:40]}” here. Try {listed(games, 'or')}."
        raise Illegal("unknown-game", message)
    return games[name]


@cache
def default_deck(game: Game[Any], language: Language = ENGLISH) -> Deck:
    """Give the game's own cards in one language. A table stores its deck as plain text."""
    return translate_all(game.deck_format.default, language) if game.deck_format else Deck()
