from tests.games.in_my_shadow.playing import hand, play_scene, stack, table, to_act
from tests.games.tables import choices, data, offered, refused

EVERYONE = ["s1", "s2", "s3", "s4"]


def voted(answers, count="1", **options):
    """Ana asks for a trade, and the others answer in turn."""
    game = stack(table(**options), "2C 3C", "4C 5C", "6C 7C", "8C JOKER")
    game.play("s1", "ask-trade", count=count)
    for seat, answer in zip(EVERYONE[1:], answers.split(), strict=False):
        game.play(seat, "vote-trade", answer=answer)
    return game


def pass_last_cards(game, count=1, seats=EVERYONE):
    for seat in seats:
        game.play(seat, "pass", cards=[*hand(game, seat)[-count:]])


def test_any_player_may_ask_for_a_trade_and_names_the_count():
    game = table()
    assert offered(game, "ask-trade") == EVERYONE
    assert choices(game, "s3", "ask-trade") == ["1", "2", "3"]


def test_more_than_half_decide_and_then_everyone_takes_part():
    assert offered(voted("no yes"), "pass") == []
    assert offered(voted("no yes yes"), "pass") == EVERYONE


def test_a_tie_is_no_and_does_not_use_up_the_trade():
    game = voted("yes no no")
    assert (offered(game, "pass"), offered(game, "ask-trade")) == ([], EVERYONE)


def test_a_table_can_require_everyone_to_agree():
    assert offered(voted("yes yes no", trading="unanimous"), "lay") == EVERYONE
    assert offered(voted("yes yes yes", trading="unanimous"), "pass") == EVERYONE


def test_a_table_can_rule_out_trading():
    assert offered(table(trading="none"), "ask-trade") == []


def test_no_card_can_be_laid_during_a_vote_or_a_trade():
    assert offered(voted(""), "lay") == offered(voted("yes yes"), "lay") == []


def test_everyone_passes_the_same_number_of_their_own_choice_to_the_left_the_joker_too():
    game = voted("yes yes", count="2")
    with refused("wrong-count"):
        game.play("s1", "pass", cards=["2C"])
    pass_last_cards(game, 2)
    assert [set(hand(game, seat)[1:]) for seat in EVERYONE] == [
        {"8C", "JOKER"}, {"2C", "3C"}, {"4C", "5C"}, {"6C", "7C"},
    ]  # fmt: skip
    assert (game.state.holder, data(game, "cards-traded")) == ("s1", [{"count": 2}])


def test_the_cards_stay_hidden_and_nobody_receives_until_all_have_chosen():
    game = voted("yes yes")
    pass_last_cards(game, seats=["s1", "s3", "s4"])
    assert "2C" not in choices(game, "s2", "pass")
    assert "'2C'" not in str((game.view("s2"), game.entries()))
    pass_last_cards(game, seats=["s2"])
    assert "2C" in hand(game, "s2")
    assert "'2C'" not in str((game.view("s3"), game.entries()))


def test_there_is_one_trade_an_act_and_it_cannot_be_undone():
    game = voted("yes yes")
    pass_last_cards(game)
    assert offered(game, "ask-trade") == offered(game, "undo") == []
    assert offered(to_act(game, 2), "ask-trade") == EVERYONE


def test_the_first_card_laid_closes_the_window_even_if_it_is_taken_back():
    game = table()
    game.play("s2", "lay", card=hand(game, "s2")[0])
    game.play("s2", "take-back")
    assert offered(game, "ask-trade") == []
    play_scene(game)
    assert offered(game, "ask-trade") == []
