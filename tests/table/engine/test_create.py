import pytest

from gloaming.table.model.refusal import Illegal
from gloaming.testing.rehearsal import Rehearsal


@pytest.mark.parametrize(
    ("game", "mode", "options", "cause"),
    [
        ("chess", "spoken", {}, "no game called “chess”"),
        ("shade", "sung", {}, "spoken, written or post"),
        ("shade", "spoken", {"dice": 2}, "no option “dice”. This game has childhood_deaths"),
        ("shade", "spoken", {"childhood_deaths": 1}, "must be true or false"),
        ("in-my-shadow", "spoken", {"scenes_per_act": 0}, "a whole number from 1 to"),
        ("in-my-shadow", "spoken", {"scenes_per_act": True}, "a whole number from 1 to"),
        ("in-my-shadow", "spoken", {"scenes_per_act": [3]}, "a whole number from 1 to"),
        ("in-my-shadow", "spoken", {"trading": "some"}, "majority, unanimous or none"),
    ],
)
def test_an_impossible_table_is_refused_in_wording_that_gives_the_cause(game, mode, options, cause):
    with pytest.raises(Illegal, match=cause):
        Rehearsal(game, 0, mode=mode, options=options, start=False)
