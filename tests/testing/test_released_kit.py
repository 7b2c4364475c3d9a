"""A released class takes the same fields by position as it did, and any later ones by keyword."""

from inspect import signature

import pytest

from gloaming import kit

POSITIONAL = {
    kit.Badge: "seat text standing",
    kit.Card: "face top bottom caption look turning markup index",
    kit.Choice: "value label card warning",
    kit.Item: "title text notes cards",
    kit.Link: "source target verb dashed",
    kit.Offer: "action label fields required about hint place instant closes lasting openly",
    kit.Register: "id title items note folded",
    kit.Telling: "text detail cards",
    kit.View: "heading waiting guidance rules title_card blocks badges",
    kit.Zone: "id title cards note folded",
}


@pytest.mark.parametrize("released", POSITIONAL, ids=lambda each: each.__name__)
def test_only_released_fields_are_positional(released):
    fields = signature(released).parameters.values()
    positional = [each.name for each in fields if each.kind is not each.KEYWORD_ONLY]
    assert positional == POSITIONAL[released].split()
