"""Arguments that several commands take."""

from typing import Any

import typer

from gloaming.kit import Game
from gloaming.table.catalogue import game_called
from gloaming.table.refusal import Refusal


def game_named(name: str) -> Game[Any]:
    try:
        return game_called(name)
    except Refusal as refusal:
        raise typer.BadParameter(refusal.message) from None
