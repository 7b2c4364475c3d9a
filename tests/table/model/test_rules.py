"""How often a game is asked for its views."""

from collections import Counter

import pytest

from gloaming import kit
from gloaming.installed import installed_games
from gloaming.testing.rehearsal import Rehearsal
from gloaming.web.screens.compose import compose
from tests.games.little import Sound
from tests.support.screens import every_viewer


class Plain(Sound):
    about = Sound.about.but(most=8)

    def __init__(self):
        self.asked = Counter()

    def view(self, state, viewer, circle):
        self.asked[viewer] += 1
        return kit.View("".join(state.shown), guidance=f"For {viewer}")


class TwoPart(Plain, kit.TwoPartGame):
    view = kit.TwoPartGame.view

    def public_view(self, state, circle):
        self.asked["public"] += 1
        return kit.View("".join(state.shown))

    def private_view(self, state, viewer, circle):
        self.asked[viewer] += 1
        return kit.PrivateView(guidance=f"For {viewer}")


def asked_for(game, action, **values):
    """Count what one move asks of the game, up to every screen being composed."""
    asked = game.table.game.asked
    asked.clear()
    game.play("s1", action, **values)
    for viewer in every_viewer(game.table):
        compose(viewer)
    return asked


@pytest.mark.parametrize("players", [3, 8])
@pytest.mark.parametrize(("rules", "public"), [(TwoPart, ["public"]), (Plain, [])])
def test_a_move_asks_once_for_the_public_view_and_once_for_each_viewers(
    monkeypatch, rules, public, players
):
    monkeypatch.setitem(installed_games(), "little", rules())
    game = Rehearsal("little", players)
    viewers = (None, *game.table.circle.seats)

    assert asked_for(game, "turn", how="0") == Counter([*public, *viewers])
    for viewer in viewers:
        assert game.view(viewer) == kit.View("a", guidance=f"For {viewer}")
    assert asked_for(game, "say", text="A line changes no view") == {}


def test_a_subclass_of_a_two_part_game_may_override_view(monkeypatch):
    class Retitled(TwoPart):
        def view(self, state, viewer, circle):
            return super().view(state, viewer, circle).but(heading="Mine")

    monkeypatch.setitem(installed_games(), "little", Retitled())
    assert Rehearsal("little", 3).view("s2") == kit.View("Mine", guidance="For s2")
