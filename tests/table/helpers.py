"""Ways to reach a moment quickly, and to see what a table makes of a move."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from gloaming.kit import Seat
from gloaming.table.engine import offers
from gloaming.table.model import autofill
from gloaming.table.model.refusal import Refusal
from gloaming.testing.rehearsal import Rehearsal

GAMES = ("in-my-shadow", "shade", "prompt-deck")


def advance(game: Rehearsal) -> None:
    """Make the first move that the table is waiting for, and nothing optional."""
    seat = game.awaited[0]
    key, _, offer = offers.required_offers(game.table, seat)[0]
    game.submit(seat, key, autofill.fill(offer, game.random))


def advance_to(game: Rehearsal, action: str) -> Seat:
    """Play on until the table waits for an action, and say from whom."""
    while not game.offers(game.awaited[0], action):
        advance(game)
    return game.awaited[0]


def shade_scene(players: int = 4, mode: str = "spoken") -> Rehearsal:
    """Ana is directing the first scene."""
    game = Rehearsal("shade", players, mode=mode)
    game.play("s1", "begin")
    return game


def shadow(players: int = 4, mode: str = "spoken", scenes: int = 2) -> Rehearsal:
    return Rehearsal("in-my-shadow", players, mode=mode, options={"scenes_per_act": scenes})


def key_of(game: Rehearsal, seat: Seat, action: str) -> str:
    return next(o.key for o in offers.all_offers(game.table, seat) if o.offer.action == action)


def choices(game: Rehearsal, seat: Seat, action: str, field: int = 0) -> list[str]:
    return [choice.value for choice in game.offers(seat, action)[0].fields[field].choices]


def say(game: Rehearsal, seat: Seat, text: str, **values: str) -> int:
    """Add a line, and give its id."""
    game.play(seat, "say", text=text, **values)
    return game.journal[-1].id


def words(game: Rehearsal) -> list[str]:
    return [passage.words for passage in game.passages() if passage.words]


def told(game: Rehearsal) -> list[str]:
    return [passage.text for passage in game.passages()]


def resume(game: Rehearsal) -> None:
    game.time += game.table.env.pause_seconds
    game.play(game.table.circle.seats[0], "resume")


def leave(game: Rehearsal, *seats: Seat) -> None:
    for seat in seats:
        game.play(seat, "leave", sure="yes")


def vote(game: Rehearsal, answer: str, *seats: Seat) -> None:
    for seat in seats:
        game.play(seat, "vote", answer=answer)


def carry(game: Rehearsal, by: Seat, action: str, about: str | None = None, **values: str) -> None:
    game.play(by, action, about, **values)
    game.agree()


def verdicts(game: Rehearsal) -> list[bool]:
    return [entry["data"]["carried"] for entry in game.entries("vote-ended")]


@contextmanager
def refused(game: Rehearsal, code: str, cause: str = "") -> Iterator[None]:
    """Expect a refusal that names its cause and changes nothing."""
    table, journal = game.table, [*game.journal]
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert cause in caught.value.message
    assert game.table is table
    assert game.journal == journal


def link(game, seat, action):
    game.play(seat, action)
    return game.latest.link[1]
