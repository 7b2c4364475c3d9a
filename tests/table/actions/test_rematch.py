from gloaming.table.model.tokens import digest
from tests.table.helpers import carry, leave, link, resume, shade_scene


def test_playing_again_keeps_the_people_their_limits_and_the_cards_that_were_not_struck():
    game = shade_scene(mode="written")
    cards = len(game.table.deck.cards)
    game.play("s1", "add-veil", text="Hospitals")
    game.play("s1", "strike-card", card=str(game.state.life("s1").hand[0]))
    resume(game)
    leave(game, "s2")
    carry(game, "s1", "end")
    game.play("s3", "again")
    sequel = game.latest.sequel
    assert game.table.snapshot.sequel == sequel.code != game.table.code
    assert (sequel.status, sequel.snapshot.mode, sequel.snapshot.entries) == ("lobby", "written", 0)
    assert [(p.name, p.holder) for p in sequel.seated] == [(n, n) for n in ("Ana", "Cy", "Dee")]
    assert (sequel.snapshot.veils, len(sequel.deck.cards)) == (("Hospitals",), cards - 1)
    assert game.offers("s1", "again") == []


def test_those_who_watched_one_story_are_not_shown_the_next():
    game = shade_scene()
    watcher = digest(link(game, "s1", "watch-link"))
    carry(game, "s1", "end")
    game.play("s3", "again")
    assert game.table.shows_to(watcher)
    assert not game.latest.sequel.shows_to(watcher)
