"""The suite refuses a game whose description of its table could not be drawn, or used."""

import pytest

from gloaming.kit import Badge, Choice, Item, Offer, Pick, Progress, Register, Text, Tie, View, Zone
from gloaming.testing import Nonconformance, check_game
from tests.games.little import Sound, also


def viewing(**fields):
    return {"view": lambda *_: View("", **fields)}


def zones(*places):
    blocks = (Zone(f"z{n}", "", (), role=role, seat=seat) for n, (role, seat) in enumerate(places))
    return viewing(blocks=tuple(blocks))


def register(*items):
    return (Register("r", "", items),)


def pick(*values, presets=(), name="who", **bounds):
    return Pick(name, tuple(Choice(value, "", presets=presets) for value in values), **bounds)


def offering(*fields, **marks):
    return also(lambda _: Offer("x", "", fields, **marks))


def taps_twice(self, state, seat, circle):
    yield from Sound.offers(self, state, seat, circle)
    yield from (Offer(action, "", (pick("s1"),), on_seats=True) for action in ("x", "y"))


FAULTS = {
    "ties from no seat": ("tie ends at “s9”", viewing(ties=(Tie("s9", "s1"),))),
    "ties to no seat": ("tie ends at “Ana”", viewing(ties=(Tie("s1", "Ana"),))),
    "lays cards at no seat": ("lies at “s9”", zones(("laid", "s9"))),
    "opens nobody's hand": ("lies at “None”", zones(("open-hand", None))),
    "seats the middle": ("must be `laid` or `open-hand`", zones(("middle", "s1"))),
    "lays twice at a seat": ("shares its role and seat", zones(("laid", "s1"), ("laid", "s1"))),
    "gives a part to no seat": ("names “s9”", viewing(blocks=register(Item("", seat="s9")))),
    "credits no seat at the end": (
        "names “s9”",
        {"appendix": lambda *_: register(Item("", seat="s9"))},
    ),
    "repeats an item's key": ("key “k”", viewing(blocks=register(*[Item("", key="k")] * 2))),
    "is past its last step": ("step 6 of 5", viewing(progress=Progress("", 6, 5))),
    "is before its start": ("step -1 of 5", viewing(progress=Progress("", -1, 5))),
    "has too many lights": ("3 of 2 lights", viewing(badges=(Badge("s1", "", lights=(3, 2)),))),
    "taps with no field": ("must pick one seat", offering(on_seats=True)),
    "taps what is no seat": ("must pick one seat", offering(pick("s1", "moon"), on_seats=True)),
    "taps two at once": ("must pick one seat", offering(pick("s1", "s2", max=2), on_seats=True)),
    "taps and types": ("must pick one seat", offering(pick("s1"), Text("why"), on_seats=True)),
    "sits at no seat": ("must be a seat", offering(at_seat="moon")),
    "sits at a seat with a field": ("no fields", offering(Text("why"), at_seat="s1")),
    "gives one tap two meanings": ("tap on s1 would make two", {"offers": taps_twice}),
    "presets no field": ("preset for “age”", offering(pick("a", presets=(("age", "9"),)))),
    "presets its own pick": ("preset for “who”", offering(pick("a", presets=(("who", "a"),)))),
    "presets no choice": (
        "presets how to “c”",
        offering(pick("a", presets=(("how", "c"),)), pick("b", name="how")),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_suite_fails_a_game_that(fault, install):
    message, methods = FAULTS[fault]
    install(**methods)
    with pytest.raises(Nonconformance, match=rf"{message}.*after the deal"):
        check_game("little", seats=[4], modes=["spoken"])
