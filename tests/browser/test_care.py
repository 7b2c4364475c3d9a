"""The safety tools, and the signs that call a player back, as they appear on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import follow, open_drawer, tap
from tests.support.api import Table
from tests.support.browser import live, press
from tests.support.positions import written_scene
from tests.support.server import Server
from tests.support.staging import stage


def test_a_pause_shows_in_every_tab_and_can_be_lifted_only_after_a_wait(tmp_path, devices):
    with Server(tmp_path / "gloaming.sqlite3", pause_seconds=2) as server:
        table = Table(server.url, "shade")
        ana, reading = devices.new(table[0]), devices.new(table[1], "/story")
        expect(ana).to_have_title("Your turn · Shade")
        expect(reading).to_have_title("Shade")
        ana.evaluate(
            """new MutationObserver(() => {
              if (document.querySelector('.paused .hint')) document.body.dataset.waited = 'yes';
            }).observe(document.body, {childList: true, subtree: true})"""
        )
        press(reading, "Pause")
        for page in (ana, reading):
            expect(page).to_have_title("Paused · Shade")
        expect(ana.get_by_role("button", name="Begin childhood")).to_have_count(0)
        press(ana, "resume")
        expect(ana.locator("body")).to_have_attribute("data-waited", "yes")
        expect(ana).to_have_title("Your turn · Shade")


def test_the_x_card_takes_words_off_every_open_page(server, devices):
    table = Table(server.url, "shade")
    tv = {"width": 1920, "height": 1080}
    others = [devices.new(table[1], "/latest"), devices.new(table[1], "/screen", viewport=tv)]
    table[1].do("say", text="Too close to home")
    others.append(devices.new(table[1], "/story"))
    for page in others:
        expect(page.locator("main")).to_contain_text("Too close to home")

    page = devices.new(table[2], "/safety")
    page.get_by_text("Strike something written").click()
    page.get_by_label("Too close to home").check()
    tap(page, page.get_by_role("button", name="Strike these words"))
    for each in (page, *others):
        expect(each.get_by_role("heading", name="The table is paused")).to_be_visible()
        expect(each.locator("body")).not_to_contain_text("Too close")


def test_a_struck_card_is_replaced_in_its_holders_hand(server, devices):
    table = Table(server.url, "shade")
    holder, page = devices.new(table[0]), devices.new(table[1], "/safety")
    trait = holder.locator("#b-hand .upper").first.inner_text()
    page.locator("summary", has_text="Strike a card").click()
    page.locator("label", has=page.get_by_text(trait, exact=True)).get_by_role("radio").check()
    tap(page, page.get_by_role("button", name="Strike a card"))
    expect(holder.locator("main").get_by_text(trait, exact=True)).to_have_count(0)
    expect(holder.locator("#b-hand .top .upper")).to_have_count(5)


def test_help_now_opens_with_no_seat_no_network_and_no_request(tmp_path, server, devices):
    page, requests = devices.new(service_workers="block"), []
    page.goto(server.url, wait_until="networkidle")
    page.context.set_offline(True)
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_text("Help now", exact=True).click()
    for number in ("988", "116 123", "13 11 14", "findahelpline.com"):
        expect(page.get_by_role("link", name=number).first).to_be_visible()
    assert requests == []

    (tmp_path / "lines.toml").write_text('"Our club" = "555 0100"')
    with Server(tmp_path / "gloaming.sqlite3", help_lines=tmp_path / "lines.toml") as own:
        page = devices.new()
        page.goto(f"{own.url}/help")
        expect(page.locator("main dd")).to_have_text(["555 0100", "findahelpline.com"])


def test_a_private_preference_is_one_switch(server, devices):
    page = devices.new(Table(server.url, "in-my-shadow", start=False)[0])
    switch = page.get_by_role("switch", name="Main Character")
    for state in ("true", "false"):
        tap(page, switch)
        expect(switch).to_have_attribute("aria-checked", state)


def test_the_soft_sound_plays_only_for_those_who_asked(server, devices):
    table = Table(server.url, "shade")
    quiet, listening = devices.new(table[0]), devices.new(table[1])
    open_drawer(listening, "Table")
    press(listening, "Soft sounds")
    count = """() => {
      window.tones = 0;
      Object.assign(OscillatorNode.prototype, {start: () => tones++, stop: () => {}});
    }"""
    for page in (quiet, listening):
        page.evaluate(count)
    table[2].do("pause")
    for page, tones in ((quiet, 0), (listening, 1)):
        expect(page).to_have_title("Paused · Shade")
        assert page.evaluate("tones") == tones


def test_the_front_page_lists_this_browsers_tables_and_where_it_is_awaited(server, devices):
    table = Table(server.url, "shade")
    for seat, state in ((table[0], "Waiting for you"), (table[1], "Under way")):
        page = devices.new(seat)
        open_drawer(page, "Table")
        follow(page, "To the front page")
        for words in ("Shade", "Ana, Ben and Cy", state):
            expect(page.locator(".mine li")).to_contain_text(words)


def test_words_struck_during_a_pause_leave_the_announcer_and_no_draft_brings_them_back(
    server, devices
):
    table = Table(server.url, "shade")
    listener = devices.new(table[1])
    table[0].do("pause")
    table[0].do("say", text="MARKER")
    expect(listener.locator("#announcer")).to_contain_text("MARKER")
    writer = devices.new(table[0], "/entry?entry=mine")
    writer.get_by_label("Your words").fill("MARKER, edited")

    table[2].do("strike", entry=table[0].entries("record")[0]["id"])
    expect(listener.locator("body")).not_to_contain_text("MARKER")
    expect(writer.get_by_text("no longer in the story")).to_be_visible()
    assert "MARKER" not in writer.evaluate("JSON.stringify(localStorage)")


def test_a_deleted_table_takes_its_drafts_with_it(server, devices):
    table = Table(server.url, "shade")
    page = devices.new(table[2], "/latest")
    page.get_by_label("Your words").fill("Never sent")
    assert "Never sent" in page.evaluate("JSON.stringify(localStorage)")
    table[0].do("delete", sure=["yes"])
    table[1].do("vote", answer=["yes"])
    expect(page.locator(".problem")).to_contain_text("may have been deleted")
    page.wait_for_load_state()
    assert page.evaluate("localStorage.length") == 0


def test_pausing_from_the_shared_screen_with_no_script_shows_no_hand(server, devices):
    page = devices.new(Table(server.url, "in-my-shadow")[0], "/screen", java_script_enabled=False)
    press(page, "Pause")
    expect(page.get_by_role("heading", name="The table is paused")).to_be_visible()
    expect(page.locator("#b-hand")).to_have_count(0)


def test_someone_who_leaves_is_seen_off_kindly_and_can_read_on(server, devices):
    page = devices.new(Table(server.url, "shade", 4)[3], "/safety")
    page.locator("summary", has_text="Leave the table").click()
    page.get_by_label("Give up my seat").check()
    press(page, "Leave the table")
    expect(page.get_by_text("You can still read the story.", exact=False).first).to_be_visible()
    expect(page.get_by_role("heading", name="Before childhood")).to_be_visible()


def test_the_check_in_names_nobody_and_a_wish_to_go_gently_stays_in_view(server, devices):
    table = Table(server.url, "in-my-shadow", scenes_per_act=1)
    table.play(until=lambda seen: "check in" in seen["waiting"])
    page = devices.new(table[0])
    tap(page, page.get_by_role("button", name="I am ready"))
    live(page, table[1].do("ready", how=["gently"])["revision"])
    expect(page.locator(".waiting")).to_have_text("Waiting for everyone to check in.")
    table[2].do("ready", how=["ready"])
    expect(page.get_by_text("Someone has asked that we go gently.")).to_be_in_viewport()


@pytest.mark.parametrize("path", ["", "/rules", "/table"])
def test_a_vote_comes_into_view_whichever_drawer_is_open(server, devices, path):
    table = Table(server.url, "shade")
    page = devices.new(table[1], path)
    table[0].do("end")
    expect(page.get_by_role("button", name="Yes")).to_be_in_viewport(ratio=1)
    tap(page, page.get_by_role("button", name="Yes"))


def test_in_a_written_scene_the_composer_is_on_the_first_screen(server, devices):
    page = devices.new(stage(server, written_scene())[3], viewport={"width": 390, "height": 844})
    expect(page.get_by_label("Your words")).to_be_in_viewport()
