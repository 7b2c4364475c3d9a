from gloaming.games.shade import Shade
from gloaming.games.shade.deck import DECK
from gloaming.kit import Deck
from gloaming.testing import Rehearsal
from tests.games.shade.playing import begun, scene
from tests.games.tables import block, data, offered, refused, strike_card


def test_three_to_eight_play_and_five_is_best():
    with refused("cannot-start"):
        Rehearsal("shade", 2)
    with refused("table-full"):
        Rehearsal("shade", 9)
    assert (Shade.about.fewest, Shade.about.most, Shade.about.best) == (3, 8, 5)


def test_our_own_deck_has_at_least_72_pairs_that_never_repeat():
    traits, abilities = ({getattr(card, half) for card in DECK.cards} for half in ("top", "bottom"))
    assert len(traits) == len(abilities) == len(DECK.cards) >= 72
    assert "" not in traits | abilities


def test_a_deck_too_small_for_the_table_is_refused():
    with refused("unusable-deck"):
        Rehearsal("shade", 4, deck=Deck(DECK.cards[:19]))


def test_the_deal_goes_counter_clockwise_from_whoever_draws_first():
    assert data(Rehearsal("shade", 4, first="s3"), "hand-dealt", "seat") == ["s3", "s2", "s1", "s4"]


def test_whoever_draws_first_has_the_first_scene():
    assert scene(begun(first="s3")) == ("life", "s3")


def test_chance_can_pick_anyone_to_draw_first():
    firsts = {Rehearsal("shade", 3, seed, first=None).state.first for seed in range(15)}
    assert firsts == {"s1", "s2", "s3"}


def test_each_takes_five_shuffled_cards_that_pair_a_trait_with_an_ability_and_none_is_death():
    hands, others = (data(Rehearsal("shade", 8, seed), "hand-dealt", "cards") for seed in (1, 2))
    dealt = {(card["trait"], card["ability"]) for hand in hands for card in hand}
    assert [len(hand) for hand in hands] == [5] * 8
    assert len(dealt) == 40
    assert dealt <= {(card.top, card.bottom) for card in DECK.cards}
    assert hands != others


def test_nobody_is_ever_dealt_more():
    game = Rehearsal("shade", 4)
    spare = game.state.spare
    game.run()
    assert game.state.spare == spare


def test_hands_are_open_to_every_player_and_to_spectators():
    game = Rehearsal("shade", 3)
    dealt = [[card["trait"] for card in hand] for hand in data(game, "hand-dealt", "cards")]
    for viewer in ("s2", None):
        hands = block(game, viewer, "lives").items
        assert [[card.top for card in hand.cards] for hand in hands] == dealt


def test_everyone_begins_seated_and_the_first_player_says_when_to_begin():
    game = Rehearsal("shade", 3)
    assert [badge.standing for badge in game.view(None).badges] == [False] * 3
    assert offered(game, "begin") == ["s1"]


def test_a_struck_card_is_replaced_and_leaves_the_journal():
    game = begun()
    struck, *kept = game.state.life("s2").hand
    new = game.state.spare[0]
    strike_card(game, struck)
    assert game.state.life("s2").hand == (new, *kept)
    assert DECK.cards[struck].bottom not in str((game.entries(), game.passages(), game.view("s2")))
