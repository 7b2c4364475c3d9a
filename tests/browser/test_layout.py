"""The table fits the screen, with everyone in view."""

import pytest
from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser import gallery
from tests.browser.layout import FAULTS
from tests.browser.steps import ask_to_lift
from tests.support.browser import live
from tests.support.positions import renamed, written_scene
from tests.support.staging import reach, stage


@pytest.mark.parametrize("game", ["in-my-shadow", "shade"])
@pytest.mark.parametrize("players", range(3, 9))
def test_any_number_of_players_fit_round_a_small_phone(server, devices, game, players):
    seat = stage(server, renamed(Rehearsal(game, players)))[1]
    page = devices.new(seat, viewport={"width": 360, "height": 640})
    assert page.locator(".person").count() == players
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("height: 2000px", "the page scrolls"),
        ("translate: -60px", "is out of view"),
        ("--seat-height: 100%", "is on"),
    ],
)
def test_a_table_that_does_not_fit_is_noticed(server, devices, style, fault):
    page = devices.new(stage(server, Rehearsal("shade", 8))[0])
    page.locator(".ring").evaluate("(ring, style) => { ring.style.cssText = style }", style)
    assert fault in " ".join(page.evaluate(FAULTS))


def test_a_laptop_shows_open_hands_at_the_seats_and_a_phone_on_a_tap(server, devices):
    table = stage(server, Rehearsal("shade", 8))
    page = devices.new(table[0], viewport={"width": 1280, "height": 720})
    traits = page.locator("#seat-s2 .open-hand li:visible").all_text_contents()
    assert len(traits) == 5

    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator(".open-hand:visible").count() == 0
    page.get_by_role("link", name="Ben").click()
    assert page.get_by_role("dialog").locator(".upper").all_text_contents() == [*traits, "Death"]


@pytest.mark.parametrize("game", ["in-my-shadow", "shade"])
def test_a_first_load_in_mid_game_is_at_most_60_kb(server, devices, game):
    table = stage(server, reach(game, 8, lambda game: game.table.revision > 80))
    page, sizes = devices.new(service_workers="block"), []
    page.context.add_cookies([{"name": "gloaming", "value": table[0].token, "url": server.url}])
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
    network.send("Network.enable")
    page.goto(f"{server.url}/t/{table.code}", wait_until="networkidle")
    assert 30_000 < sum(sizes) <= 60_000


def test_a_written_scene_on_a_phone_cuts_off_no_title_and_no_vote(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[1])
    strip = page.locator("#stage .items").bounding_box()
    edge = strip["x"] + strip["width"]
    for title in page.locator("#stage .said").all():
        box = title.bounding_box()
        assert not box["x"] < edge < box["x"] + box["width"]

    ask_to_lift(table[0])
    table[2].do("gently")
    moment = page.locator("[data-showing=small] > .moment").bounding_box()
    assert moment["y"] + moment["height"] <= page.locator(".composer .chips").bounding_box()["y"]

    for action in ("pause", "pause"):
        table[0].do(action)
    live(page, table[0].do("add-veil", text="Hospitals")["revision"])
    expect(page.get_by_role("button", name="No", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Story", exact=True)).to_be_visible()


def test_the_front_page_has_a_table_and_both_ways_in_on_its_first_screen(server, devices):
    page = devices.new(viewport={"width": 360, "height": 640})
    page.goto(server.url)
    for each in page.locator(".ways-in :is(a, input, button), .example .person").all():
        box = each.bounding_box()
        assert box["y"] + box["height"] <= 640
    assert page.locator(".example .person").count() == 5


def test_a_shared_laptop_shows_a_ghosts_hand_whole_under_the_directors(server, devices):
    page = devices.new(viewport={"width": 1280, "height": 720})
    next(gallery.visit(server, page, "shared", only="shared-shade"))
    assert page.locator("#hand .halves").count() == 2
    hidden = page.locator(".in-hand").evaluate("each => each.scrollHeight - each.clientHeight")
    assert hidden <= 1
