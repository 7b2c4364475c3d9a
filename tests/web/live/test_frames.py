"""A screen is kept in the memo and patched by frames. Neither may change what a player sees."""

import json
from random import Random

import pytest

from gloaming import limits
from gloaming.table.model import story
from gloaming.table.model.memo import Memo
from gloaming.table.model.snapshot import MODES
from gloaming.web.live.frames import Shown
from gloaming.web.page_size import latest_that_fit
from tests.support.screens import every_viewer, renderer, viewer
from tests.table.helpers import GAMES, advance, choices, say, shade_scene
from tests.table.random_play import RandomEvening

STEPS = 50


class Page:
    """Takes frames as `screen.js` does."""

    def __init__(self):
        self.shown, self.slots, self.html = Shown(renderer()), {}, {}

    def follow(self, looking):
        sent = json.loads(self.shown.next_frame(looking))
        assert sent["revision"] == looking.table.revision
        assert not {*sent["drop"]} & {name for _, name, _, _ in sent["put"]}
        for name in sent["drop"]:
            self._remove(name)
        for slot, name, after, html in sent["put"]:
            self._remove(name)
            names = self.slots.setdefault(slot, [])
            names.insert(names.index(after) + 1 if after else 0, name)
            self.html[name] = html
        self.slots.get("sheets", []).sort()  # Only one is ever on show.
        return {slot: [(n, self.html[n]) for n in ns] for slot, ns in self.slots.items() if ns}

    def _remove(self, name):
        for names in self.slots.values():
            if name in names:
                names.remove(name)


def viewers(table):
    yield from every_viewer(table)
    yield viewer(table, None, "screen")
    yield from (viewer(table, seat, "") for seat in (None, *table.circle.seats))


def write_a_line(evening):
    """Lines are rare in random play, and it is after a line that most of a screen is kept."""
    game = evening.game
    seat = evening.random.choice(game.table.circle.seats)
    for offer in game.offers(seat, "say"):
        game.play(seat, "say", **evening.fill(offer, seat))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("game", GAMES)
def test_a_page_that_follows_every_frame_shows_what_a_new_one_would(game, mode):
    evening, random, pages = RandomEvening(game, mode, 0), Random(0), {}
    for _ in range(STEPS):
        write_a_line(evening) if random.random() < 0.3 else evening.step()
        table = evening.game.table
        if evening.game.latest.deletes or not table.seated:
            break
        if random.random() < 0.05:
            table.memo.clear()
        afresh = table.but(memo=Memo())
        for each in viewers(table):
            patched = pages.setdefault((each.page, each.held, each.seat), Page()).follow(each)
            assert patched == Page().follow(each.but(table=afresh))


def test_the_feed_moves_on_through_scenes_late_lines_and_long_posts():
    game, random, pages, met = shade_scene(mode="written"), Random(0), {}, set()
    for step in range(260):
        seat, length = random.choice(game.table.circle.seats), limits.LINE * (70 < step < 125)
        if step % 20 == 19:
            advance(game)
        elif game.offers(seat, "write-line"):
            voice = choices(game, seat, "write-line", 1)[-1 if 140 < step < 180 else 0]
            game.play(seat, "write-line", text="a" * (length or 1), voice=voice)
        else:
            say(game, seat, "A remark", voice="talk")
        table = game.table
        fit = latest_that_fit(table, table.recent)
        met |= {("late", any(map(story.is_late, fit))), ("cut", fit != table.recent)}
        told = [story.passage(table, each) for each in story.in_order(fit, since=fit[0].id)]
        for each in table.circle.seats[:2]:
            shown = pages.setdefault(each, Page()).follow(viewer(table, each, ""))
            names = [name for name, _ in shown["feed"]]
            assert names == [f"e{each.id}" for each in told if each.text or each.words]
            assert shown == Page().follow(viewer(table.but(memo=Memo()), each, ""))
    assert len(met) == 4


def test_pages_share_a_frame_only_of_the_story_even_if_more_has_changed(monkeypatch):
    monkeypatch.setattr("gloaming.web.live.frames.steadiness", lambda viewer: "wrongly the same")
    game = shade_scene(mode="written")
    pages = {seat: Shown(renderer()) for seat in game.table.circle.seats}
    for seat, page in pages.items():
        page.assume(viewer(game.table, seat, ""))
    advance(game)
    for seat, page in pages.items():
        sent = json.loads(page.next_frame(viewer(game.table, seat, "")))
        assert {"feed"} <= {slot for slot, *_ in sent["put"]} <= {"feed", "moments"}
