"""The games that a server offers: those that are installed, and then the operator's decks."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gloaming.installed import installed_games, unknown_game
from gloaming.kit import About, Deck, Game
from gloaming.table.model.identity import about_with


class OwnDeck(NamedTuple):
    """Cards that a new table starts with, in place of its game's."""

    game: str
    deck: Deck
    pictures: Mapping[str, bytes]
    """By the ids that its cards have."""


class Listing(NamedTuple):
    game_name: str
    """The installed game that its tables play."""
    game: Game[Any]
    about: About
    own: OwnDeck | None = None


def fill_shelf(decks: Mapping[str, OwnDeck]) -> Mapping[str, Listing]:
    games = installed_games()
    shelf = {name: Listing(name, game, game.about) for name, game in games.items()}
    for name, own in decks.items():
        game = games[own.game]
        shelf[name] = Listing(own.game, game, about_with(game, own.deck), own)
    return shelf


def in_front_page_order(shelf: Mapping[str, Listing]) -> list[tuple[str, Listing]]:
    """The games for a whole circle come first. Decks come last, however many they seat."""
    return sorted(shelf.items(), key=lambda each: 0 if each[1].own else -each[1].about.fewest)


def find_listing(shelf: Mapping[str, Listing], name: str) -> Listing:
    if name not in shelf:
        raise unknown_game(name, shelf)
    return shelf[name]
