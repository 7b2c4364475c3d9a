"""The games and the languages that are installed."""

import inspect
import logging
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from gloaming.i18n import Language, _, word_list
from gloaming.i18n.language import find_languages
from gloaming.kit import Game
from gloaming.table.model.refusal import Illegal

log = logging.getLogger(__name__)


@cache
def installed_games() -> Mapping[str, Game[Any]]:
    """Load every `gloaming.games` entry point. One that fails is logged and left out."""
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
        raise unknown_game(name, games)
    return games[name]


def unknown_game(name: str, known: Iterable[str]) -> Illegal:
    message = _(
        "There is no game called “{name}” here. Try {games}.",
        name=name[:40],
        games=word_list(known, "or"),
    )
    return Illegal("unknown-game", message)


@cache
def installed_languages() -> Mapping[str, Language]:
    """Load the `locale` folder beside each game's module, and ours last, so that ours wins."""
    modules = [inspect.getfile(type(game)) for game in installed_games().values()]
    return find_languages(Path(module).with_name("locale") for module in (*modules, __file__))


def find_language(code: str) -> Language:
    languages = installed_languages()
    if code not in languages:
        message = _("The language must be {languages}.", languages=word_list(languages, "or"))
        raise Illegal("unknown-language", message)
    return languages[code]
