"""Whole games aloud, at phone width, from the front page to the book."""

import re

from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser import people
from tests.browser.people import gather, play_to_the_end, start, tap
from tests.support.api import Table
from tests.support.browser import HOME_NETWORK, live, press
from tests.support.staging import stage

ACTS = ["The discovery", "Earlier life", "The turning point", "Childhood", "The breaking point"]


def test_four_phones_on_a_home_network_play_in_my_shadow_to_its_end(server, devices):
    site = f"http://{HOME_NETWORK}:{server.port}"
    pages = gather(devices, site, "In My Shadow", 4, options={"Length": "1"})
    assert pages[0].evaluate("isSecureContext") is False
    start(pages)
    acts, entrances = [], []

    def look_around(director):
        title = director.locator(".title-card .title")
        if title.count() and title.inner_text() not in acts:
            acts.append(title.inner_text())
        for page in pages:
            enter = page.get_by_role("button", name="Enter as the Main Character")
            if enter.count():
                tap(page, enter)
                expect(director.locator("#banner")).to_contain_text("enters as the Main Character")
                entrances.append(acts[-1])

    play_to_the_end(pages, look_around)
    assert acts == ACTS
    assert entrances == ACTS[1:]
    pages[1].get_by_role("link", name="Read it").click()
    expect(pages[1].get_by_role("heading", name="The breaking point")).to_be_visible()


def test_three_phones_and_a_shared_screen_play_shade_to_its_end(server, devices):
    pages = gather(devices, server.url, "Shade", 3)
    pages[0].get_by_role("link", name="Table", exact=True).click()
    press(pages[0], "Make a link for a screen")
    screen = devices.new(viewport={"width": 1920, "height": 1080})
    screen.goto(pages[0].locator(".address").inner_text())
    assert screen.url.endswith("/screen")
    pages[0].get_by_role("link", name="Back to the game").click()
    live(pages[0])
    start(pages)

    def invite_and_haunt(director):
        guests = director.get_by_role("group", name="Ask someone to stand").get_by_role("button")
        if guests.count() == 2:
            name = guests.first.inner_text().partition(",")[0]
            tap(director, guests.first)
            expect(screen.locator(".ring .standing b", has_text=name)).to_be_visible()
            for page in pages:
                abilities = page.get_by_role("group", name="to manifest").get_by_role("button")
                if abilities.count():
                    ability = abilities.first.locator(".lower").inner_text()
                    tap(page, abilities.first)
                    expect(screen.locator("#banner")).to_contain_text(ability)

    play_to_the_end(pages, invite_and_haunt)
    expect(screen.get_by_role("heading", name="The end")).to_be_visible()
    assert people.fetch(pages[2], "Markdown").decode().count("An epilogue for") == 3

    press(pages[0], "Play again")
    pages[1].get_by_role("link", name="Go to the new table").click()
    for page in pages[:2]:
        expect(page.locator(".order li")).to_have_count(3)


def test_one_tablet_is_enough_and_shows_no_hand_until_its_player_asks(server, devices):
    tablet = {"viewport": {"width": 820, "height": 1180}}
    [page] = gather(devices, server.url, "In My Shadow", 1, options={"Length": "1"}, **tablet)
    for name in ("Ben", "Cy"):
        page.get_by_role("link", name="Add a player on this device").click()
        page.get_by_label("Their name").fill(name)
        press(page, "take a seat")
    press(page, "Start the game")
    expect(page.locator(".title-card")).to_be_visible()

    curtain, passed_to, holding = page.get_by_role("heading", name="Pass to"), set(), None
    enter, entered = page.get_by_role("button", name="Enter as the Main Character"), False
    while (table := seen_by(page))["status"] != "finished":
        seat = table["waiting_for"][0]
        name = next(each["name"] for each in table["seats"] if each["id"] == seat)
        if "the scene" in table["waiting"]:
            expect(page.get_by_text("No hand is showing")).to_be_visible()
            holding = None
            if "direct" in table["waiting"] and table["view"]["heading"].startswith("Act two"):
                expect(enter).to_be_visible()
                tap(page, enter)
                expect(page.locator("#banner")).to_contain_text("enters as the Main Character")
                entered = True
        elif holding not in table["waiting_for"]:
            expect(curtain).to_have_text(f"Pass to {name}")
            expect(page.locator("#b-hand")).to_have_count(0)
            page.get_by_role("link", name=f"I am {name}").click()
            expect(page.get_by_text(f"Playing as {name}")).to_be_visible()
            holding = seat
            passed_to.add(name)
        live(page, table["revision"])
        people.choose_a_card(page)
        with page.expect_response(lambda answer: answer.request.method == "POST"):
            page.locator(people.WANTED).first.click()
    expect(page.get_by_role("heading", name="The end")).to_be_visible()
    assert (passed_to, entered) == ({"Ana", "Ben", "Cy"}, True)


def test_with_open_hands_one_tablet_follows_the_turn_by_itself(server, devices):
    table = stage(server, Rehearsal("shade", 3), together=("s1", "s2", "s3"))
    page = devices.new(table[0], viewport={"width": 820, "height": 1180})
    page.get_by_role("link", name="I am Ana").click()
    while (seen := table[0].look())["status"] != "finished":
        whose = "|".join(table.seat(seat).name for seat in seen["waiting_for"])
        expect(page.locator(".switcher b")).to_have_text(re.compile(f"Playing as ({whose})"))
        live(page, seen["revision"])
        with page.expect_response(lambda answer: answer.request.method == "POST") as posted:
            page.locator(people.WANTED).first.click()
        assert posted.value.ok
    expect(page.get_by_role("heading", name="The end")).to_be_visible()


def test_a_shared_device_votes_without_being_passed_round(server, devices):
    table = stage(server, Rehearsal("in-my-shadow", 3), together=("s1", "s2", "s3"))
    page = devices.new(table[0])
    table[0].do("end")
    tap(page, page.get_by_role("button", name="Cy: Yes"))
    expect(page.get_by_role("heading", name="The end")).to_be_visible()


def seen_by(page):
    """Ask the API, with this browser's cookie, what the page ought to be showing."""
    site, _, code = page.url.partition("?")[0].partition("/t/")
    return page.request.get(f"{site}/api/v1/tables/{code}").json()


def test_one_tap_opens_a_practice_that_stand_ins_play_through(server, devices):
    page = devices.new()
    page.goto(server.url)
    press(page, "Try it alone: Shade")
    expect(page.locator(".seats li", has_text="Stand-in")).to_have_count(4)
    the_end = page.get_by_role("heading", name="The end")
    while not the_end.count():
        expect(page.locator(people.WANTED).first.or_(the_end)).to_be_visible(timeout=60_000)
        # A stand-in may get there first, as a volunteer can.
        page.evaluate("wanted => document.querySelector(wanted)?.click()", people.WANTED)
    page.get_by_role("link", name="Story", exact=True).click()
    expect(page.get_by_text("An epilogue for Visitor")).to_be_visible()
    expect(page.locator(".words")).to_have_count(0)


def test_a_tv_with_only_the_code_sees_nothing_until_the_table_lets_it_watch(server, devices):
    table = Table(server.url, "in-my-shadow")
    table[0].do("say", text="The kettle was still warm.")
    tv = devices.new(viewport={"width": 1920, "height": 1080})
    tv.goto(f"{server.url}/join?code={table.code}")
    for answer, then in (("no", "has not let you in"), ("yes", "The kettle was still warm.")):
        press(tv, "Ask to be the shared screen")
        expect(tv.get_by_role("heading", name="At the door")).to_be_visible()
        assert "kettle" not in tv.request.get(f"{server.url}/t/{table.code}/story").text()
        for seat in table.seats[:2]:
            seat.do("vote", answer=[answer])
        expect(tv.get_by_text(then)).to_be_visible()
    expect(tv.locator("#b-hand, #note")).to_have_count(0)
    assert len(table[0].look()["seats"]) == 3
    table[1].do("revoke-links")
    expect(tv.get_by_text("You are invited to")).to_be_visible()
