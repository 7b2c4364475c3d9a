from tests.games.in_my_shadow.playing import (
    begin,
    laid,
    lay,
    name,
    parts,
    play_scene,
    queen_returns,
    stack,
    table,
    to_act,
    with_sister,
)
from tests.games.tables import badge, block, choices, data, offered


def test_whoever_lays_a_picture_card_proposes_the_person_and_plays_them_by_default():
    game = laid("2S QH 3S")
    assert offered(game, "propose") == ["s1", "s2"]
    game.play("s2", "propose", name="Ida")
    assert data(game, "character-bound") == []
    begin(game)
    assert (parts(game, "s2"), badge(game, "s2").standing) == (["QH"], True)
    assert (data(game, "character-bound"), name(game, "QH")) == ([{"face": "QH"}], "Ida")


def test_the_director_has_the_last_word_on_the_person_and_the_actor():
    game = laid("2S QH 3S")
    game.play("s2", "propose", name="Ida")
    game.play("s1", "propose", name="Mother")
    game.play("s1", "cast", person="QH", actor="s3")
    begin(game)
    assert (parts(game, "s2"), parts(game, "s3"), name(game, "QH")) == ([], ["QH"], "Mother")


def test_a_picture_card_is_bound_at_its_first_use_for_the_whole_game_and_never_again():
    game = queen_returns(with_sister(), 3)
    assert (parts(game, "s1"), name(game, "QH")) == (["QH"], "Ida")
    assert offered(game, "propose") == []
    begin(game)
    assert data(game, "character-bound") == [{"face": "QH"}]


def test_a_picture_card_that_is_taken_back_binds_nobody():
    game = laid("2S QH 3S")
    game.play("s2", "take-back")
    game.play("s2", "lay", card=next(c for c in choices(game, "s2", "lay") if c != "QH"))
    begin(game)
    assert data(game, "character-bound") == []


def test_the_binding_is_to_the_face_across_both_packs():
    game = stack(table(3), "QH KS", "QH.2", "KS.2")
    play_scene(game, "QH QH.2 KS.2")
    play_scene(game, "KS")
    assert data(game, "character-bound", "face") == ["QH", "KS"]
    assert [card["face"] for card in data(game, "scene-began", "cards")[0]] == ["QH", "QH", "KS"]


def test_the_register_keeps_each_persons_card_and_everyones_notes():
    game = with_sister()
    game.play("s1", "note", person="QH", note="Keeps bees.")
    game.play("s3", "note", person="QH", note="Older by two years.")
    ida = block(to_act(game, 2), None, "cast").items[1]
    assert (ida.title, ida.cards[0].face) == ("Ida", "QH")
    assert ida.notes == ("Keeps bees.", "Older by two years.")


def test_someone_not_yet_born_stays_out_of_the_childhood_act():
    game = with_sister()
    game.play("s3", "fate", person="QH", fate=["unborn"])
    assert (parts(queen_returns(game, 4), "s1"), offered(game, "cast")) == ([], [])
    assert parts(queen_returns(game, 5), "s1") == ["QH"]


def test_a_minor_character_can_be_invented_dropped_and_used_again():
    game = laid("2S 4H 3S")
    game.play("s1", "cast-new", name="a therapist", actor="s3")
    assert (parts(game, "s3"), name(game, "minor-1")) == (["minor-1"], "a therapist")
    play_scene(game)
    lay(game)
    assert parts(game, "s3") == []
    game.play("s2", "cast", person=choices(game, "s2", "cast")[0], actor="s1")
    assert parts(game, "s1") == ["minor-1"]


def test_the_main_characters_name_age_and_pronouns_are_optional_and_can_be_set_at_any_time():
    game = table()
    game.play("s4", "main-character", name="Jon", age="31")
    begin(game)
    game.play("s2", "main-character", pronouns="he")
    jon = block(game, None, "cast").items[0]
    assert (jon.title, jon.text.split(" · ")[1:]) == ("Jon", ["31", "he"])


def test_giving_a_part_to_the_one_who_has_it_is_not_told_again():
    game = laid("2S QH 3S")
    for actor in ("s2", "s3", "s3"):
        game.play("s1", "cast", person="QH", actor=actor)
    assert data(game, "part-planned", "actor") == ["s3"]
