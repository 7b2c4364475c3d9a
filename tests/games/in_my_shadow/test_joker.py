from tests.games.in_my_shadow.playing import (
    begin,
    holding,
    laid,
    parts,
    play_scene,
    stack,
    table,
    to_act,
)
from tests.games.tables import badge, choices, data, offered


def test_from_the_second_act_the_holder_alone_can_enter_any_scene_uninvited():
    for act in (2, 3, 4, 5):
        assert offered(holding(act), "enter") == ["s2"]


def test_entering_shows_the_joker_but_does_not_spend_it():
    game = holding(2)
    game.play("s2", "enter")
    assert data(game, "main-character-entered") == [{"seat": "s2"}]
    assert (parts(game, "s2"), game.state.holder_known) == (["main"], True)
    play_scene(game)
    assert "JOKER" in choices(game, "s2", "lay")
    begin(game)
    assert offered(game, "enter") == ["s2"]


def test_the_main_character_can_leave_a_scene_and_come_back():
    game = holding(2)
    game.play("s2", "enter")
    game.play("s2", "exit")
    assert (badge(game, "s2").standing, offered(game, "enter")) == (False, ["s2"])


def test_the_director_cannot_cast_the_main_character():
    assert choices(laid("QH 2S 3S"), "s1", "cast") == ["QH"]


def test_the_holder_may_enter_in_the_jokers_own_scene_and_then_not_until_the_next_act():
    game = laid("2H JOKER 3H", act=2)
    begin(game)
    assert offered(game, "enter") == ["s2"]
    play_scene(game)
    begin(game)
    assert offered(game, "enter") == []
    begin(to_act(game, 3))
    assert offered(game, "enter") == [game.state.holder]


def test_the_joker_must_be_laid_during_the_act():
    game = holding(2)
    play_scene(game)
    play_scene(game)
    assert choices(game, "s2", "lay") == ["JOKER"]


def test_laying_the_joker_early_in_the_last_act_carries_a_private_warning():
    def warned(game):
        return [c.value for c in game.offers("s2", "lay")[0].fields[0].choices if c.warning]

    game = stack(to_act(table(3, 2), 4), "", "JOKER")
    assert warned(game) == []
    assert warned(stack(to_act(game, 5), "", "JOKER")) == ["JOKER"]
    play_scene(game)
    assert warned(game) == []


def test_nobody_plays_the_main_character_in_the_first_act():
    assert offered(holding(1), "enter") == []


def test_in_the_first_act_the_holder_may_read_a_note_once_and_is_never_asked_to():
    game = holding(1)
    [offer] = game.offers("s2", "read-note")
    assert (offered(game, "read-note"), game.awaited) == (["s2"], ("s1",))
    assert (offer.fields[0].min, offer.fields[0].suggested) == (0, "")
    game.play("s2", "read-note")
    assert offered(game, "read-note") == []
    assert offered(holding(2), "read-note") == []


def test_the_note_can_be_read_in_the_jokers_scene_but_no_later():
    game = laid("2H JOKER 3H")
    begin(game)
    assert offered(game, "read-note") == ["s2"]
    play_scene(game)
    begin(game)
    assert offered(game, "read-note") == []


def test_the_holder_is_secret_until_they_show_themselves():
    def seen_by_ana(game):
        return game.view("s1"), game.offers("s1"), game.awaited, game.entries()

    ben, cy = (
        stack(to_act(table(3, 2), 2), "2H 3H", *hands)
        for hands in (("4H JOKER", "5H 6H"), ("4H 6H", "5H JOKER"))
    )
    for game in (ben, cy):
        begin(game, "2H 4H 5H")
    assert seen_by_ana(ben) == seen_by_ana(cy)


def holders(*declining):
    found = set()
    for seed in range(15):
        game = table(3, seed=seed, start=False)
        for seat in declining:
            game.play(seat, "prefer", "decline-joker", on="yes")
        game.play("s1", "start")
        found.add(game.state.holder)
    return found


def test_a_player_who_declines_the_role_is_not_dealt_the_joker():
    assert holders("s1") == {"s2", "s3"}


def test_if_all_decline_the_joker_is_dealt_at_random():
    assert holders("s1", "s2", "s3") == {"s1", "s2", "s3"}
