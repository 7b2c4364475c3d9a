"""Open to everyone: any hands, any eyes."""

import pytest
from playwright.sync_api import expect

from tests.browser import people
from tests.browser.steps import sees_the_last_card
from tests.support.api import Table
from tests.support.browser import click, live, press
from tests.support.positions import offered
from tests.support.staging import reach, stage


def by_keyboard(page):
    def tab_to(selector):
        for _ in range(120):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    while page.locator(people.GO_ON).count():
        expect(page.locator(people.GO_ON)).to_be_focused()
        page.keyboard.press("Enter")
    before = people.revision(page)
    if page.locator(people.CARD).count():
        tab_to(people.CARD)
        page.keyboard.press("Space")
    tab_to(people.WANTED)
    page.keyboard.press("Enter")
    live(page, before + 1)
    assert page.evaluate("document.activeElement !== document.body")


@pytest.mark.parametrize(
    ("game", "options"), [("in-my-shadow", {"scenes_per_act": 1}), ("shade", {})]
)
def test_a_whole_game_is_played_by_keyboard_and_each_move_announced_once(
    server, devices, game, options
):
    table = Table(server.url, game, **options)
    pages = [devices.new(seat) for seat in table.seats]
    listener, already = pages[1], table[0].entries()[-1]["id"]
    listener.evaluate(
        """() => {
          window.heard = [];
          const said = change => [...change.addedNodes].map(node => node.textContent);
          const note = changes => heard.push(...changes.flatMap(said));
          new MutationObserver(note).observe(announcer, {childList: true});
        }"""
    )

    def drop_the_connection(page):
        if people.revision(page) % 7 == 0:
            listener.evaluate("dispatchEvent(new Event('online'))")

    people.play_to_the_end(pages, drop_the_connection, turn=by_keyboard)
    heard = [
        text
        for text in listener.evaluate("heard")
        if not text.startswith(("Waiting for", "A moment before"))
    ]
    listener.goto(f"{listener.url}/story?show=all&after={already}")
    told = []
    while True:
        told += [
            " ".join(text.split()) for text in listener.locator(".passage").all_text_contents()
        ]
        if not listener.get_by_role("link", name="Later").count():
            break
        listener.goto(listener.get_by_role("link", name="Later").evaluate("link => link.href"))
    assert len(told) > 20
    assert heard == told


@pytest.mark.parametrize(("title", "options"), [("In My Shadow", {"Length": "1"}), ("Shade", {})])
def test_a_whole_game_is_played_with_javascript_off(server, devices, title, options):
    pages = people.gather(devices, server.url, title, 3, options=options, java_script_enabled=False)
    press(pages[2], "Start the game")
    for turn in range(600):
        page = pages[turn % 3]
        people.follow(page, "Refresh")
        page.wait_for_load_state()
        while page.locator(".waiting[data-state=yours]").count():
            people.choose_a_card(page)
            with page.expect_navigation():
                click(page.locator(people.WANTED).first)
        if page.get_by_role("heading", name="The end").count():
            return
    raise AssertionError("The game did not end")


def test_cards_and_the_haunting_picture_are_given_in_words(server, devices):
    game = reach(
        "shade", 3, lambda game: game.state.life("s1").haunts == "s2" and game.state.life("s1").lost
    )
    page = devices.new(stage(server, game)[0])
    page.get_by_role("link", name="People").click()
    page.get_by_role("link", name="A ghost by you").click()
    heard = page.locator("main").aria_snapshot()
    assert "A ghost by you haunts Ben" in heard
    assert "Lost." in heard

    table = Table(server.url, "in-my-shadow")
    labels = [choice["label"] for choice in table[0].offer("lay")["fields"][0]["choices"]]
    page = devices.new(table[0])
    for label in labels:
        expect(page.get_by_role("radio", name=label.replace(".", ""))).to_have_count(1)


def test_motion_stops_for_those_who_ask(server, devices):
    seat = stage(server, reach("shade", 3, lambda game: game.state.drawn))[0]
    for motion, animation in (("no-preference", "turn-over"), ("reduce", "none")):
        page = devices.new(seat, reduced_motion=motion)
        sees_the_last_card(page)
        expect(page.locator("[data-showing] .turned > .written")).to_have_css(
            "animation-name", animation
        )


@pytest.mark.parametrize(("motion", "moved"), [("no-preference", True), ("reduce", False)])
def test_a_card_goes_from_the_hand_to_the_table_and_the_chip_to_the_next_director(
    server, devices, motion, moved
):
    table = stage(server, reach("in-my-shadow", 3, offered("end-scene")))
    page = devices.new(table[1], reduced_motion=motion)
    page.evaluate(
        """() => {
          const {animate} = Element.prototype;
          window.moved = [];
          Element.prototype.animate = function (...given) {
            moved.push([this.closest('.piece').id, this.dataset.moves]);
            return animate.apply(this, given);
          };
        }"""
    )
    live(page, table[0].do("end-scene")["revision"])
    people.take_turn(page)
    card = page.locator("#seat-s2 .laid .face").get_attribute("data-moves")
    assert (
        page.evaluate("moved.filter(([piece]) => piece !== 'b-hand')")
        == [["seat-s2", "chip"], ["seat-s2", card]] * moved
    )


def test_choices_still_show_in_forced_colours(server, devices):
    page = devices.new(Table(server.url, "in-my-shadow")[0], forced_colors="active")
    people.choose_a_card(page)
    for chosen in ("#b-hand :checked + *", ".chips :checked + span"):
        expect(page.locator(chosen)).to_have_css("outline-style", "solid")


def test_right_to_left_text_runs_right_to_left_and_leaves_its_sentence_alone(server, devices):
    table = Table(server.url, "shade", ["שרה", "علي", "Cy"])
    table[0].do("say", text="ירד גשם.")
    page = devices.new(table[2], "/latest")
    expect(page.locator(".feed .words")).to_have_css("direction", "rtl")
    first, second = page.get_by_text("The game begins").evaluate(
        """p => ['שרה', 'علي'].map(name => {
          const range = new Range(), at = p.textContent.indexOf(name);
          range.setStart(p.firstChild, at);
          range.setEnd(p.firstChild, at + name.length);
          return range.getBoundingClientRect().left;
        })"""
    )
    assert first < second


def test_a_slow_phone_keeps_up_with_a_burst_of_moves(server, devices):
    table = Table(server.url, "in-my-shadow", 8, scenes_per_act=2)
    page = devices.new(table[0])
    phone = page.context.new_cdp_session(page)
    phone.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    slow = {
        "offline": False,
        "latency": 400,
        "downloadThroughput": 50_000,
        "uploadThroughput": 50_000,
    }
    phone.send("Network.enable")
    phone.send("Network.emulateNetworkConditions", slow)
    seen = table.play(until=lambda seen: seen["view"]["heading"].startswith("Act three"))
    live(page, seen["revision"])
    expect(page.get_by_role("heading", level=1)).to_have_text(seen["view"]["heading"])
