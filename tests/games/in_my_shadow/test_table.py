"""Where things lie on an In My Shadow table, what a tap reaches, and its moments."""

from gloaming.kit import Progress
from tests.games.in_my_shadow.playing import (
    begin,
    holding,
    laid,
    lay,
    places,
    play_scene,
    stack,
    table,
    to_act,
    with_sister,
)
from tests.games.tables import block, moments, offered


def beats(game):
    return [(item.title, item.key, item.seat) for item in block(game, None, "table").items]


def place(game, seat, action):
    return game.offers(seat, action)[0].place


def presets(game, action):
    return {each.value: each.presets for each in game.offers("s1", action)[0].fields[0].choices}


def test_progress_names_the_act():
    assert table(pick_cards=True).view(None).progress == Progress("Building the deck", 0, 5)
    progress = to_act(table(scenes=1), 2).view(None).progress
    assert progress == Progress("Earlier life", 2, 5, "scene 1 of 1")


def test_a_picture_in_the_hand_gives_its_person_and_its_meaning():
    hand = block(stack(to_act(with_sister(), 2), "QH"), "s1", "hand")
    [queen] = (card for card in hand.cards if card.face == "QH")
    assert (hand.role, queen.caption, queen.meaning) == ("hand", "Ida", "dialogue")


def test_the_brief_takes_the_place_of_the_laid_cards_and_leads_with_people():
    game = laid("KS QD JC 2H")
    game.play("s2", "propose", name="Ida")
    game.play("s1", "cast", person="JC", actor="nobody")
    game.play("s1", "cast-new", name="a nurse", actor="s4")
    assert places(game) == {}
    assert beats(game) == [
        ("Someone new thinks", "KS", "s1"),
        ("Ida is described", "QD", "s2"),
        ("Someone new knows a secret", "JC", None),
        ("Someone speaks", "", None),
        ("A nurse is in the scene", "minor-2", "s4"),
    ]


def test_the_main_character_leads_the_brief_only_while_in_the_scene():
    game = holding(2)
    before = beats(game)
    game.play("s2", "enter")
    assert beats(game) == [("The Main Character is in the scene", "main", "s2"), *before]
    assert block(game, None, "table").items[0].cards[0].face == "JOKER"
    game.play("s2", "exit")
    assert beats(game) == before


def test_a_joker_on_the_table_is_listed_once_when_the_main_character_enters():
    game = laid("2H JOKER 3H", act=2)
    begin(game)
    game.play("s2", "enter")
    items = block(game, None, "table").items
    assert [item.cards[0].face for item in items] == ["JOKER", "2H", "3H"]
    assert "cannot enter again" in items[0].text


def test_parts_are_named_and_recast_in_the_brief_once_it_has_one_to_tap():
    game = stack(table(3), "2S 4S", "QH 5S", "3S 6S")
    game.play("s2", "lay", card="QH")
    assert (place(game, "s2", "propose"), place(game, "s2", "take-back")) == ("", "")
    lay(game, "2S 3S")
    assert (place(game, "s2", "name"), place(game, "s1", "cast")) == ("cast", "table")
    assert block(game, None, "table").shares == "cast"
    play_scene(game)
    lay(game, "4S 5S 6S")
    assert place(game, "s2", "cast") == ""


def test_each_of_the_cast_can_be_tapped():
    assert [item.key for item in block(with_sister(), None, "cast").items] == ["main", "QH"]


def test_forms_start_from_what_is_true_now():
    game = with_sister()
    game.play("s1", "cast-new", name="A nurse", actor="s3")
    game.play("s1", "fate", person="QH", fate=["dead", "unborn"])
    game.play("s1", "time-frame", when="One winter")
    game.play("s1", "name", person="QH", relationship="his sister")
    assert presets(game, "name") == {
        "QH": (("name", "Ida"), ("relationship", "his sister")),
        "minor-2": (("name", "A nurse"), ("relationship", "")),
    }
    assert presets(game, "fate") == {"QH": (("fate", "dead"), ("fate", "unborn")), "minor-2": ()}
    assert game.offers("s2", "time-frame")[0].fields[0].suggested == "One winter"


def test_an_act_is_a_large_moment_and_what_the_joker_does_is_small():
    game = holding(1)
    game.play("s2", "read-note")
    begin(stack(to_act(game, 2), "", "JOKER"))
    game.play("s2", "enter")
    game.play("s2", "exit")
    assert [(each.lead, each.title, each.large) for each in moments(game)] == [
        ("Act one", "The discovery", True),
        ("", "Ben reads a note left by the Main Character.", False),
        ("Act two", "Earlier life", True),
        ("", "Ben enters as the Main Character.", False),
        ("", "Ben, as the Main Character, leaves the scene.", False),
    ]


def test_a_trade_is_a_small_moment_whether_it_is_refused_or_made():
    game = table(3, trading="unanimous")
    for answer in ("no", "yes"):
        game.play("s1", "ask-trade", count="1")
        while voters := offered(game, "vote-trade"):
            game.play(voters[0], "vote-trade", answer=answer)
    for hand in game.state.hands:
        game.play(hand.seat, "pass", cards=hand.cards[0])
    assert [(each.title, each.large) for each in moments(game)[1:]] == [
        ("The trade does not happen.", False),
        ("Everyone passes one card to the left.", False),
    ]
