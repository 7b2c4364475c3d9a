from dataclasses import replace
from random import Random

import pytest

from gloaming.table.model.memo import Memo
from gloaming.table.model.snapshot import MODES
from gloaming.web.screens.compose import compose
from tests.support.screens import every_viewer
from tests.table.helpers import GAMES
from tests.table.random_play import RandomEvening

STEPS = 60


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("game", GAMES)
def test_clearing_the_memo_at_any_point_changes_no_screen(game, mode):
    evening, random = RandomEvening(game, mode, 0), Random(0)
    for _ in range(STEPS):
        evening.step()
        table = evening.game.table
        if evening.game.latest.deletes or not table.seated:
            break
        for viewer in every_viewer(table):
            if random.random() < 0.02:
                table.memo.clear()
            afresh = viewer._replace(table=replace(table, memo=Memo()))
            assert [*compose(viewer).pieces.items()] == [*compose(afresh).pieces.items()]
