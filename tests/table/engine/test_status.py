import pytest

from gloaming.table.engine import status
from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import advance_to, leave, shadow

LONG = "Bartholomew Featherstonehaugh"


@pytest.mark.parametrize(
    ("laid", "first", "who"),
    [
        (0, "Ana", "everyone"),
        (1, "Ana", "Ana, Ben and three others"),
        (3, "Ana", "Ana, Ben and Cy"),
        (1, LONG + " the Elder", f"{LONG} the Elder and four others"),
        (3, LONG, f"{LONG} and two others"),
        (4, LONG, f"{LONG} and Ben"),
    ],
)
def test_the_wording_of_the_waiting_line_stays_short(laid, first, who):
    game = Rehearsal("in-my-shadow", 6)
    game.play("s1", "rename", name=first)
    for hand in game.state.hands[6 - laid :]:
        game.play(hand.seat, "lay", card=hand.cards[0])
    assert status.waiting_line(game.table, None) == f"Waiting for {who} to lay a card."


def test_the_wording_of_an_undo_names_the_start_of_a_stage():
    game = Rehearsal("shade", 3)
    game.play("s1", "begin")
    assert game.offers("s1", "undo")[0].hint == "Childhood begins"


def test_the_wording_does_not_press_someone_who_is_away_for_their_move():
    game = Rehearsal("shade", 4)
    game.play("s1", "away")
    line = status.waiting_line(game.table, "s1")
    assert line == "Waiting for you to come back, or for a vote to go on."


def test_the_wording_of_the_waiting_line_says_what_holds_the_table():
    game = shadow(3, scenes=1)
    advance_to(game, "ready")
    assert status.waiting_line(game.table, "s1") == "Waiting for everyone to check in."
    for seat in game.table.circle.seats:
        game.play(seat, "away")
    assert status.waiting_line(game.table, "s1") == "Waiting for someone to come back."
    leave(game, "s3")
    assert status.waiting_line(game.table, "s1").startswith("Too few of us are left")
    game.play("s1", "pause")
    assert status.waiting_line(game.table, "s1") == "Paused."
