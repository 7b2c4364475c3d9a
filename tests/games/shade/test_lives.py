"""The picture of the five stages of every life."""

from gloaming.testing import Rehearsal
from tests.games.shade.playing import haunted, player_of
from tests.games.tables import admit, block, data


def lifelines(game):
    return {player_of(life.name): life for life in block(game, None, "lives").picture.lives}


def test_it_shows_what_was_lost_when_who_died_by_whose_draw_and_who_haunts_whom():
    game = haunted()
    ana, ben = (lifelines(game)[name] for name in ("Ana", "Ben"))
    assert [each.end for each in ana.stretches] == ["Death: Ben’s draw"]
    assert (ana.text, ana.lingers) == ("Haunts Ben’s character.", True)
    [lost] = (each["trait"] for each in data(game, "card-drawn") if each["seat"] == "s2")
    assert [(each.weight, each.loss) for each in ben.stretches] == [(5, lost), (4, "")]


def test_a_late_arrivals_line_begins_at_the_stage_that_they_joined():
    game = Rehearsal("shade", 3)
    game.play("s1", "begin")
    admit(game, "Zoë")
    game.run(until=lambda: game.state.stage == 2)
    assert [each.weight for each in lifelines(game)["Zoë"].stretches] == [0, 4]
