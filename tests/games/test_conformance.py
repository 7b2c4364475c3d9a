from pathlib import Path

import pytest

from gloaming.installed import find_game
from gloaming.kit import Deck, DeckCard
from gloaming.testing import check_game, check_playthrough, playthrough

GOLDEN = Path(__file__).with_name("golden")
# Two scenes an act meet every rule that eight do, in a quarter of the moves.
SHORT = {"in-my-shadow": {"scenes_per_act": 2}, "shade": {}, "prompt-deck": {}}
TABLES = [
    (name, seats)
    for name in SHORT
    for seats in range(find_game(name).about.fewest, find_game(name).about.most + 1)
]


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_every_game_conforms_at_every_size_in_every_mode(name, seats):
    check_game(name, seats=[seats], options=SHORT[name], scrutiny=0.01)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (7, {"scenes_per_act": 8}),
        (3, {"scenes_per_act": 1, "trading": "none"}),
        (4, {"scenes_per_act": 3, "trading": "unanimous", "pick_cards": True}),
    ],
)
def test_in_my_shadow_conforms_with_two_packs_and_with_its_other_options(seats, options):
    check_game("in-my-shadow", seats=[seats], modes=["written"], options=options, scrutiny=0)


def test_shade_conforms_with_no_card_to_spare_and_no_deaths_in_childhood():
    deck = Deck(tuple(DeckCard(f"Trait {n}", f"Ability {n}") for n in range(15)))
    options = {"childhood_deaths": False}
    check_game("shade", seats=[3], modes=["written"], seeds=range(2), options=options, deck=deck)


@pytest.mark.parametrize("name", SHORT)
def test_the_golden_playthrough_matches(name):
    text = playthrough(name, seats=3, seed=1, options=SHORT[name])
    check_playthrough(GOLDEN / f"{name}.txt", text)
