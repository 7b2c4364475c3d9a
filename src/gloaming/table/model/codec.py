"""A game's states and events, to and from bytes."""

import sys
from functools import cache, lru_cache
from typing import Any

import msgspec

from gloaming.i18n import _, encode_json
from gloaming.kit import Event, Game, Value
from gloaming.table.model.events import EVENTS
from gloaming.table.model.refusal import Unavailable
from gloaming.table.model.snapshot import Saved


def save(game: Game[Any], state: Value) -> Saved:
    return Saved(game.version, msgspec.Raw(encode_json(state)))


def restore(game: Game[Any], saved: Saved) -> Value:
    if saved.version > game.version:
        message = _("This table was saved by a newer version of {game}.", game=game.about.title)
        raise Unavailable("newer-game", message)
    stored = _interned(msgspec.json.decode(saved.state))
    for version in range(saved.version, game.version):
        stored = game.upgrade(stored, version)
    state: Value = msgspec.convert(stored, game.state)
    return state


def _interned(stored: Any) -> Any:
    """A state holds no player's words, only such as cards and seats, which all tables can share."""
    if isinstance(stored, list):
        return [*map(_interned, stored)]
    if isinstance(stored, dict):
        return {key: _interned(each) for key, each in stored.items()}
    return sys.intern(stored) if isinstance(stored, str) else stored


class _Kind(msgspec.Struct):
    kind: str


@cache
def kinds(game: Game[Any]) -> dict[str, type[Event]]:
    events: list[type[Event]] = [*game.events, *EVENTS]
    return {event.kind(): event for event in events}


def read_event(game: Game[Any], data: bytes | msgspec.Raw) -> Event:
    return _read_event(game, bytes(data))


@lru_cache(maxsize=512)
def _read_event(game: Game[Any], data: bytes) -> Event:
    """An event holds no player's words, so most are alike from table to table, and are shared."""
    kind = msgspec.json.decode(data, type=_Kind).kind
    return msgspec.json.decode(data, type=kinds(game)[kind])
