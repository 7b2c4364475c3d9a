import pytest

from gloaming.games.prompt_deck import PromptDeck, views
from gloaming.table.model.refusal import Refusal
from gloaming.testing import Nonconformance, Rehearsal, check_game
from tests.games.prompt_deck.sheets import read

ROLES = ("Thief", "Guard", "Cook", "Poet", "Maid")
SHEET = (
    "step,deal in order,role\nstep,draw 1,ask\nstep,whisper,night\nstep,draw,ask\n"
    "night,thief,Run\nask,A,Who?\nask,B,Why?\n" + "".join(f"role,{r},Hush\n" for r in ROLES)
)
SEATS = ("s1", "s2", "s3")


def playing(seed=0, looked=SEATS):
    game = Rehearsal("prompt-deck", 3, seed, deck=read(SHEET))
    for seat in looked:
        game.play(seat, "look")
        game.play(seat, "looked")
    return game


def hand(game, seat):
    own = game.view(seat).blocks
    return [card for block in own if block.id == "hand" for card in block.cards]


def holder_of(game, role):
    return next(seat for seat in game.table.circle.seats if hand(game, seat)[-1].top == role)


def test_dealing_in_order_uses_the_top_cards_and_leaves_their_holders_to_chance():
    games = [playing(seed) for seed in range(20)]
    assert {hand(game, seat)[0].top for game in games for seat in SEATS} == set(ROLES[:3])
    assert {holder_of(game, "Thief") for game in games} == set(SEATS)


def test_a_deal_waits_for_everyone_and_cannot_be_undone():
    game = playing(looked=["s2"])
    assert game.awaited == ("s1", "s3")
    assert not game.offers("s2", "undo")


def test_a_card_lies_face_down_until_its_holder_looks():
    game = playing(looked=())
    assert [card.top for card in game.view("s1").blocks[0].cards] == [""]
    game.play("s1", "look")
    assert game.view("s1").blocks[0].cards == tuple(hand(game, "s1"))


def test_only_its_holder_sees_a_card_until_they_reveal_it():
    game = playing()
    thief = holder_of(game, "Thief")
    for viewer in {None, *SEATS} - {thief}:
        assert "Thief" not in repr((game.view(viewer), game.passages(), game.entries()))
    game.play(thief, "reveal", card=str(hand(game, thief)[0].index))
    assert "Thief" in repr(game.view(None))
    assert game.passages()[-1].cards[0].top == "Thief"
    assert not game.offers(thief, "undo")


def test_a_whisper_reaches_the_role_that_it_names_and_everyone_is_awaited_alike():
    game = playing()
    game.play("s1", "done")
    thief = holder_of(game, "Thief")
    assert [seat for seat in SEATS if hand(game, seat)[0].bottom == "Run"] == [thief]
    assert game.awaited == SEATS


def test_only_its_holder_can_strike_a_secret_and_they_get_a_spare():
    game = playing()
    [card] = hand(game, "s2")
    for action in ("strike-card", "strike-secret"):
        with pytest.raises(Refusal):
            game.play("s1", action, card=str(card.index))
    before = game.view(None)
    game.play("s2", "strike-secret", card=str(card.index))
    assert hand(game, "s2")[0].top in ROLES[3:]
    assert card.top not in repr(game.table.deck)
    assert game.latest.unsigned
    assert [entry.seat for entry in game.latest.entries] == [None, None]
    assert game.view(None).blocks == before.blocks


def test_whispers_follow_a_role_that_is_struck_and_replaced():
    game = Rehearsal("prompt-deck", 3, deck=read(SHEET + "night,Poet,Rhyme"))
    game.run(until=lambda: len(game.state.deals) == 2)
    thief = holder_of(game, "Thief")
    game.play(thief, "strike-secret", card=str(hand(game, thief)[-1].index))
    assert [(c.top, c.bottom) for c in hand(game, thief)] == [("Poet", "Rhyme"), ("Poet", "Hush")]


def test_a_newcomer_takes_the_part_of_someone_who_has_left():
    game = playing()
    game.play(holder_of(game, "Thief"), "leave", sure="yes")
    game.arrive("Dee")
    game.agree()
    assert holder_of(game, "Thief") == "s4"


def test_a_game_seats_no_more_than_it_can_deal_to():
    assert playing().table.about.most == len(ROLES)
    with pytest.raises(Refusal, match="at most 5 players"):
        Rehearsal("prompt-deck", 6, deck=read(SHEET))


@pytest.mark.parametrize("leak", [lambda s: s.card, lambda s: s.seat], ids=["faces", "holders"])
def test_the_redealing_check_finds_a_leak(monkeypatch, leak):
    def leaky(self, state, circle):
        return views.public(state, circle).but(caption=str([*map(leak, state.secrets)]))

    monkeypatch.setattr(PromptDeck, "public_view", leaky)
    with pytest.raises(Nonconformance, match="Hidden cards show in the view"):
        check_game("prompt-deck", seats=[3], modes=["spoken"], deck=read(SHEET))
