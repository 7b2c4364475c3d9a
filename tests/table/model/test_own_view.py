from gloaming.games.shade import Shade
from gloaming.registry import installed_games
from gloaming.testing.rehearsal import Rehearsal


class Retitled(Shade):
    def view(self, state, viewer, circle):
        return super().view(state, viewer, circle).but(heading=f"For {viewer}")


def test_a_subclass_of_a_two_part_game_may_override_view(monkeypatch):
    monkeypatch.setitem(installed_games(), "retitled", Retitled())
    assert Rehearsal("retitled", 3).view("s2").heading == "For s2"
