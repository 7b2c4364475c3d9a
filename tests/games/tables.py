"""Ways of looking at a rehearsal, and of upsetting it, that the tests of every game use."""

from contextlib import contextmanager

import pytest

from gloaming.table.engine import offers
from gloaming.table.model.refusal import Refusal


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as raised:
        yield
    assert raised.value.code == code


def actions(game, seat):
    return {offer.action for offer in game.offers(seat)}


def offered(game, action):
    """Name the seats that may do something."""
    return [seat for seat in game.table.circle.seats if game.offers(seat, action)]


def choices(game, seat, action, field=0):
    [offer] = game.offers(seat, action)
    return [choice.value for choice in offer.fields[field].choices]


def data(game, kind, key=None):
    return [entry["data"][key] if key else entry["data"] for entry in game.entries(kind)]


def block(game, viewer, name):
    return next((each for each in game.view(viewer).blocks if each.id == name), None)


def badge(game, seat):
    return next(each for each in game.view(None).badges if each.seat == seat)


def voices(game, seat):
    """Give the ways in which the composer lets a seat write, with the suggested ones first."""
    return choices(game, seat, "say", field=1)


def story(game):
    """Give the referee's sentences that go into the book."""
    return [each.text for each in game.passages() if each.text and each.style != "aside"]


def moments(game):
    """Give the moments so far, in order."""
    return [each.moment for each in game.passages() if each.moment]


def covers(game, seat):
    voter = next(other for other in game.table.present if other != seat)
    abouts = (offer.about.partition(":") for offer in game.offers(voter, "cover"))
    return [action for subject, _, action in abouts if subject == seat]


def cover(game, seat, action):
    voter = next(other for other in game.table.present if other != seat)
    game.play(voter, "cover", f"{seat}:{action}")
    game.agree()


def leave(game, seat):
    game.play(seat, "leave", sure="yes")


def admit(game, name="Zoë"):
    seat = game.arrive(name)
    game.agree()
    return seat


def hear_everyone(game):
    """Answer a check-in or a last call, if there is one."""
    for seat in offered(game, "ready"):
        [ready] = offers.required_offers(game.table, seat)
        game.submit(seat, ready.key, {field.name: ["ready"] for field in ready.offer.fields})


def strike_card(game, index):
    game.play("s1", "strike-card", card=str(index))
    game.time += 60
    game.play("s1", "resume")
