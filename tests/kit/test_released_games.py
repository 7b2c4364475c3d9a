"""What a game that was written against an earlier release relies on."""

import msgspec
import pytest

from gloaming import kit


@pytest.mark.parametrize(
    ("base", "released_fields"),
    [(kit.Card, 8), (kit.DeckCard, 5), (kit.Link, 4), (kit.Telling, 3), (kit.View, 7)],
)
def test_a_subclass_keeps_the_position_of_its_own_field(base, released_fields):
    subclass = msgspec.defstruct("Owned", [("owner", str, "")], bases=(base,), frozen=True)
    assert subclass(*[""] * released_fields, "Ana").owner == "Ana"
