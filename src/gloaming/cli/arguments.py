"""Arguments that several commands take."""

from typing import Any

import typer

from gloaming.kit import Game, listed
from gloaming.table.catalogue import installed_games


def game_named(name: str) -> Game[Any]:
    games = installed_games()
    if name not in games:
        raise typer.BadParameter(f"There is no game called {name!r}. Try {listed(games, 'or')}.")
    return games[name]
