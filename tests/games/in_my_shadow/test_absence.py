from tests.games.in_my_shadow.playing import (
    begin,
    hand,
    laid,
    lay,
    parts,
    play_scene,
    stack,
    table,
    to_act,
)
from tests.games.tables import admit, block, choices, cover, data, leave, offered


def test_the_table_can_lay_a_random_card_for_someone_away_but_the_joker_only_last():
    for seed in range(6):
        game = stack(table(seed=seed))
        game.play("s4", "away")
        for _ in range(3):
            cover(game, "s4", "lay-random")
            play_scene(game)
        first_cards = [cards[0]["face"] for cards in data(game, "scene-began", "cards")]
        assert first_cards.index("JOKER") == 2


def test_the_table_can_pass_on_an_absent_directors_turn_to_the_next_who_is_present():
    game = laid("2H 3H 4H 5H")
    game.play("s1", "away")
    game.play("s2", "away")
    cover(game, "s1", "pass-chip")
    assert offered(game, "begin-scene") == ["s3"]


def test_the_table_can_end_an_absent_directors_scene():
    game = table()
    begin(game)
    cover(game, "s1", "end-scene")
    assert (game.state.scene, game.state.director) == (2, "s2")


def test_the_director_takes_the_part_that_someone_away_would_have_played():
    game = laid("2H QH 4H")
    game.play("s2", "away")
    assert (parts(game, "s1"), parts(game, "s2")) == (["QH"], [])


def test_a_trade_does_not_hang_on_someone_who_is_away_or_silent():
    game = table()
    game.play("s1", "ask-trade", count="1")
    game.play("s2", "vote-trade", answer="yes")
    cover(game, "s3", "against-trade")
    game.play("s4", "away")
    for seat in ("s1", "s2", "s3"):
        game.play(seat, "pass", cards=hand(game, seat)[0])
    cover(game, "s4", "at-random")
    assert data(game, "cards-traded") == [{"count": 1}]


def test_the_table_can_deal_the_usual_cards_when_nobody_picks_them():
    game = table(pick_cards=True)
    cover(game, "s1", "usual-deck")
    assert game.state.deck == table().state.deck


def test_a_leavers_hand_retires_and_the_next_act_is_dealt_for_those_who_remain():
    game = laid("2H 3H 4H 5H")
    leave(game, "s2")
    to_act(game, 2)
    assert data(game, "scene-began", "director") == ["s1", "s3", "s4"]
    assert [len(cards) for cards in data(game, "scene-began", "cards")] == [3, 3, 3]
    assert (game.state.players, len(game.state.deck)) == (("s1", "s3", "s4"), 9)


def test_a_leavers_joker_is_swapped_unseen_into_another_hand():
    game = stack(to_act(table(), 2))
    begin(game)
    game.play("s4", "enter")
    leave(game, "s4")
    [heir] = offered(game, "enter")
    assert "JOKER" in hand(game, heir)
    assert [len(each.cards) for each in game.state.hands] == [2, 2, 2]
    assert not game.state.holder_known


def test_when_the_director_leaves_the_chip_passes_left_and_the_scene_goes_on():
    game = table()
    begin(game)
    leave(game, "s1")
    assert (offered(game, "end-scene"), game.state.scene) == (["s2"], 1)


def test_when_the_teller_of_the_secrets_leaves_another_is_named():
    game = laid("2C 3C 4C 5C")
    begin(game)
    leave(game, "s4")
    assert data(game, "teller-named", "seat") == ["s4", game.state.holder]
    assert game.state.holder in game.state.players


def test_bound_picture_cards_stay_in_when_the_deck_shrinks():
    game = stack(table(4, 2), "KC", "QC", "JD")
    play_scene(game, "KC QC JD")
    leave(game, "s4")
    assert len(to_act(game, 2).state.deck) == 6
    assert {"KC", "QC", "JD", "JOKER"} <= set(game.state.deck)


def test_a_late_arrival_can_be_cast_at_once_and_is_dealt_in_at_the_next_act():
    game = table()
    zoe = admit(game)
    deck = game.state.deck
    lay(game)
    game.play("s1", "cast-new", name="a nurse", actor=zoe)
    assert (parts(game, zoe), block(game, zoe, "hand").cards) == (["minor-1"], ())
    assert len(hand(to_act(game, 2), zoe)) == 3
    assert set(deck) < set(game.state.deck)


def test_with_fewer_than_three_the_table_chooses_and_two_can_finish_the_game():
    game = table(3, 2)
    leave(game, "s3")
    assert (game.offers("s1"), choices(game, "s1", "too-few")) == ([], ["go-on", "end"])
    game.play("s1", "too-few", way="go-on")
    game.agree()
    game.run()
    assert [len(cards) for cards in data(game, "scene-began", "cards")] == [2] * 10


def test_a_substitute_takes_over_the_hand_of_a_leaver_whom_the_table_waits_to_replace():
    game = table(3)
    cards = hand(game, "s3")
    leave(game, "s3")
    seat = game.arrive("Zoë", instead_of="Cy")
    game.agree()
    assert tuple(choices(game, seat, "lay")) == cards
