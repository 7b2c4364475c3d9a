"""One intention makes one move, however the thumb stutters."""

import sys
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser import people
from tests.games.shade.playing import haunted
from tests.support.api import Table
from tests.support.browser import click, live, skip_ahead
from tests.support.positions import ALL, offered
from tests.support.server import Server
from tests.support.staging import reach, stage

TOUCH = {"has_touch": True, "is_mobile": True}
SEEDED = (
    sys.executable,
    "-c",
    "import random, runpy; random.SystemRandom = lambda: random.Random(3);"
    "runpy.run_module('gloaming')",
)
"""A server that shuffles alike every time."""
_GAPS = cycle((120, 200, 300))


def tap_twice(control):
    """Touches, which unlike clicks are not counted as a pair, as on iOS."""
    page = control.page
    skip_ahead(page)
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(next(_GAPS))
    page.touchscreen.tap(x + 3, y - 4)


@pytest.mark.parametrize(
    ("game", "options", "extras"),
    [
        ("in-my-shadow", {"scenes_per_act": 1}, {"main-character-entered"}),
        ("shade", {}, {"guest-invited", "ghost-manifested"}),
    ],
)
def test_in_a_whole_game_of_doubled_taps_each_is_one_move(tmp_path, devices, game, options, extras):
    """It takes every optional tap that has been seen to double."""
    optional = ("#circle button:not(.strong)", "#hand button", "#moves :text('Enter as')")
    visited, meant = set(), []

    def turn(page):
        people.take_turn(page, tap_twice)
        meant.append("turn")

    def extra_taps(director):
        if (scene := director.locator("h1").text_content()) in visited:
            return
        if director.locator("#moves [data-closes]").count():
            visited.add(scene)
            for page in pages:
                for extra in (page.locator(each).first for each in optional):
                    if extra.count():
                        people.tap(page, extra, tap_twice)
                        meant.append("extra")
                        people.awaited(pages)

    with Server(tmp_path / "gloaming.sqlite3", command=SEEDED) as server:
        table = Table(server.url, game, **options)
        pages, before = [devices.new(s, **TOUCH) for s in table.seats], table[0].look()["revision"]
        people.play_to_the_end(pages, extra_taps, turn)
        assert table[0].look()["revision"] - before == len(meant)
        assert extras <= {each["kind"] for each in table[0].entries()}


def moves_made(table, control, by=tap_twice):
    before = table[0].look()["revision"]
    by(control)
    live(control.page, before + 1)
    control.page.wait_for_timeout(300)
    return table[0].look()["revision"] - before


STUTTERS = {
    "the next prompt": (lambda: reach("prompt-deck", 3, offered("skip-to-last")), people.WANTED),
    "a draw": (lambda: reach("shade", 3, offered("draw")), ".backs button"),
    "a guest": (lambda: reach("shade", 3, offered("invite")), "#circle button"),
    "a manifestation": (lambda: haunted(3), "#hand button"),
    "an entrance": (lambda: reach("in-my-shadow", 3, offered("enter")), ":text('Enter as')"),
    "a scene": (lambda: reach("in-my-shadow", 3, offered("begin-scene")), people.WANTED),
}


@pytest.mark.parametrize("name", STUTTERS)
def test_on_one_tablet_a_second_tap_is_not_the_next_players_move(server, devices, name):
    game, control = STUTTERS[name]
    table = stage(server, game(), together=ALL)
    page = devices.new(table[0], **TOUCH)
    assert moves_made(table, page.locator(control).first) == 1


def test_without_the_guard_a_second_tap_would_be_a_second_move(server, devices):
    table = stage(server, reach("shade", 3, offered("invite")))
    page = devices.new(table[0], **TOUCH)
    page.locator("#tap-guard").evaluate("guard => guard.remove()")

    def tap_again_once_answered(control):
        before = people.revision(page)
        control.tap()
        live(page, before + 1)
        control.tap()

    assert moves_made(table, page.locator("#seat-s2 button"), tap_again_once_answered) == 2


def test_a_doubled_undo_takes_back_one_step(server, devices):
    table = stage(server, reach("shade", 4, offered("invite")))
    page = devices.new(table[0], **TOUCH)
    for seat in ("s2", "s3"):
        people.tap(page, page.locator(f"#seat-{seat} button"))
    assert moves_made(table, page.get_by_role("button", name="Undo")) == 1


@pytest.mark.parametrize("scripts", [True, False])
def test_a_second_tap_does_not_land_on_a_page_that_has_just_loaded(server, devices, scripts):
    table = Table(server.url, "shade")
    page = devices.new(table[0], java_script_enabled=scripts)
    under_the_thumb = """() => {
      const guard = document.getAnimations().find(each => each.animationName === 'load-guard');
      const {x, y} = document.querySelector('#moves .primary').getBoundingClientRect();
      return [0, 300, 500].map(time => {
        guard.currentTime = time;
        return document.elementFromPoint(x + 20, y + 20).tagName;
      });
    }"""
    session = page.context.new_cdp_session(page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.reload()
    assert page.evaluate(under_the_thumb) == ["BODY", "BODY", "BUTTON"]


def test_a_late_answer_does_not_put_a_new_button_under_a_second_try(server, devices):
    table = stage(server, reach("in-my-shadow", 3, offered("begin-scene")))
    page, held = devices.new(table[0], **TOUCH), []
    page.route(page.url, lambda route: held.append(route))
    button = page.locator("#moves .primary")
    box = button.bounding_box()
    button.tap()
    expect(button).to_have_attribute("aria-busy", "true")
    expect(page.locator("#tap-guard")).to_be_hidden()
    page.evaluate(
        """([x, y]) => new MutationObserver(() => {
          window.found ??= document.elementFromPoint(x, y).id;
        }).observe(document.body, {attributeFilter: ['data-revision']})""",
        [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2],
    )
    held[0].continue_()
    expect(button).to_have_text("End the scene")
    assert page.evaluate("found") == "tap-guard"


def test_a_tap_is_acknowledged_at_once_and_a_failed_one_says_so(server, devices):
    table = Table(server.url, "shade")
    page, held = devices.new(table[0]), []
    button = page.get_by_role("button", name="Begin childhood")
    look = "button => getComputedStyle(button).opacity + getComputedStyle(button).cursor"
    before = button.evaluate(look)
    page.route(page.url, lambda route: route.abort() if held else held.append(route))
    button.click()
    expect(button).to_have_attribute("aria-busy", "true")
    assert button.evaluate(look) != before
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(button).not_to_have_attribute("aria-busy", "true")
    page.unroute(page.url)
    people.tap(page, button)


def test_a_second_guest_is_asked_in_while_the_first_is_still_on_its_way(server, devices):
    table = Table(server.url, "shade")
    table[0].do("begin")
    page, held = devices.new(table[0]), []
    page.route(page.url, lambda route: held.append(route), times=1)
    for seat in ("s2", "s2", "s3"):
        click(page.locator(f"#seat-{seat} button"))
    held[0].continue_()
    expect(page.locator(".seat.standing")).to_have_count(3)
    assert len(table[0].entries("guest-invited")) == 2


def test_a_tap_on_the_one_responsible_for_a_death_brings_them_in(server, devices):
    game = reach("shade", 4, offered("bring-in"))
    page = devices.new(stage(server, game)[0])
    people.tap(page, page.locator(f"#seat-{game.state.phase.owed} button"))
    expect(page.locator("#moves .primary")).to_have_text("End the scene")


def test_buttons_that_someone_elses_move_has_shifted_take_no_tap_at_first(server, devices):
    table = Table(server.url, "shade")
    table[0].do("begin")
    page = devices.new(table[2])
    people.follow(page, "More")
    page.evaluate(
        """() => new MutationObserver(() => {
          const move = document.querySelector('#sheet-more .move');
          window.found ??= getComputedStyle(move).pointerEvents;
        }).observe(document.body, {attributeFilter: ['data-revision']})"""
    )
    live(page, table[0].do("end-scene")["revision"])
    assert page.evaluate("found") == "none"
    expect(page.locator("#sheet-more .move").first).to_have_css("pointer-events", "auto")
