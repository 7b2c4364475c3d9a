from gloaming import limits
from gloaming.testing.rehearsal import Rehearsal
from tests.support.messages import numbers_in
from tests.table.helpers import (
    advance,
    choices,
    everything,
    leave,
    refused,
    resume,
    say,
    shade_scene,
    shadow,
    words,
)


def test_the_x_card_erases_a_line_and_pauses():
    game = shade_scene()
    line = say(game, "s1", "zebra")
    say(game, "s2", "Another")
    game.play("s3", "strike", entry=line)
    assert "zebra" not in everything(game)
    assert words(game) == ["Another"]
    assert game.journal[line - 1].struck
    assert game.table.status == "paused"
    assert game.latest.erases


def test_striking_a_line_twice_changes_nothing():
    game = shade_scene()
    line = say(game, "s1", "zebra")
    game.play("s2", "strike", entry=line)
    game.play("s3", "strike", entry=line)
    assert not game.latest.changed


def test_a_struck_character_name_is_gone_wherever_it_was_written_even_after_undo():
    game = shade_scene(mode="written")
    game.play("s1", "name", name="Zebedee")
    say(game, "s1", "Hello", voice="speech:s1")
    game.play("s1", "name", name="Zebedee")
    game.play("s2", "strike", entry=game.journal[-1].id)
    resume(game)
    game.play("s1", "undo")
    assert "Zebedee" not in everything(game)
    assert [p.speaker for p in game.passages() if p.words == "Hello"] == ["Ana"]


def test_a_struck_note_leaves_the_cast():
    game = shadow()
    game.play("s1", "note", person="main", note="Keeps bees")
    game.play("s2", "note", person="main", note="zebra")
    game.play("s3", "strike", entry=game.journal[-1].id)
    (cast,) = game.table.game.appendix(game.state, game.table.circle)
    assert cast.items[0].notes == ("Keeps bees",)
    assert "zebra" not in everything(game)


def test_words_that_were_set_aside_can_still_be_struck():
    game = shade_scene()
    line = say(game, "s1", "zebra")
    game.play("s1", "undo")
    game.play("s2", "strike", entry=line)
    assert "zebra" not in everything(game)


def test_a_struck_players_name_goes_from_their_old_seat_and_from_the_door_too():
    game = Rehearsal("shade", 3, start=False)
    leave(game, game.arrive("Zebedee"))
    seat = game.arrive("Zebedee")
    game.play("s1", "start")
    game.arrive("Zebedee", instead_of="Zebedee")
    game.play("s1", "strike-name", seat=seat)
    assert numbers_in(game.table.player(seat).name) == {5}
    assert "Zebedee" not in everything(game).replace("holder='Zebedee'", "")


def test_a_struck_shade_card_is_replaced_for_good():
    game = shade_scene()
    card, spare = game.state.life("s2").hand[0], game.state.spare[0]
    struck = game.table.deck.cards[card]
    game.play("s3", "strike-card", card=str(card))
    resume(game)
    assert game.state.life("s2").hand[0] == spare
    assert repr(struck.top) not in everything(game)
    assert struck.bottom not in everything(game)
    assert game.offers("s1", "undo") == []


def test_only_cards_that_everyone_has_seen_can_be_struck():
    game = shade_scene()
    dealt = {str(card) for life in game.state.lives for card in life.hand}
    assert set(choices(game, "s1", "strike-card")) == dealt
    game = Rehearsal("prompt-deck", 3)
    advance(game)
    assert set(choices(game, "s1", "strike-card")) == set(map(str, game.state.order[:2]))


def test_strikes_are_capped_by_the_hour_but_pausing_is_not():
    game = shade_scene()
    *lines, last = [say(game, "s1", f"Line {n}") for n in range(limits.STRIKES_AN_HOUR + 1)]
    for line in lines:
        game.play("s2", "strike", entry=line)
    resume(game)
    with refused(game, "too-many-strikes", count=limits.STRIKES_AN_HOUR):
        game.play("s3", "strike", entry=last)
    game.play("s3", "pause")
    game.time += 3600
    game.play("s3", "strike", entry=last)
    assert words(game) == []
