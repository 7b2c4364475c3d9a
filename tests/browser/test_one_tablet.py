"""One device, passed from hand to hand."""

import re

from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser import people
from tests.browser.people import follow, gather, go_on, take_turn, tap
from tests.games.shade.playing import haunted
from tests.support.browser import click, live, press
from tests.support.positions import ALL, offered
from tests.support.staging import reach, stage

TABLET = {"viewport": {"width": 820, "height": 1180}}


def seen_by(page):
    """Ask the API, with this browser's cookie, what the page ought to be showing."""
    site, _, code = page.url.partition("?")[0].partition("/t/")
    return page.request.get(f"{site}/api/v1/tables/{code}").json()


def test_one_tablet_is_enough_and_shows_no_hand_until_its_player_asks(server, devices):
    [page] = gather(devices, server.url, "In My Shadow", 1, options={"Length": "1"}, **TABLET)
    for name in ("Ben", "Cy"):
        follow(page, "Add a player on this device")
        page.get_by_label("Their name").fill(name)
        press(page, "take a seat")
    tap(page, page.get_by_role("button", name="Start the game"))

    curtain, passed_to, holding = page.get_by_role("heading", name="Pass "), set(), None
    enter, entered = page.get_by_role("button", name="Enter as the Main Character"), False
    checking_in = False
    while (table := seen_by(page))["status"] != "finished":
        live(page, table["revision"])
        go_on(page)
        seat = table["waiting_for"][0]
        name = next(each["name"] for each in table["seats"] if each["id"] == seat)
        if "the scene" in table["waiting"]:
            expect(page.locator(".waiting")).to_contain_text(name)
            expect(page.get_by_text("No hand is showing")).to_be_visible()
            holding = None
            if "direct" in table["waiting"] and table["view"]["heading"].startswith("Act two"):
                tap(page, enter)
                expect(page.locator("[data-showing]")).to_contain_text("Main Character")
                entered = True
        elif holding not in table["waiting_for"] or checking_in:
            checking_in = "check in" in table["waiting"]
            expect(curtain).to_have_text("Pass it round" if checking_in else f"Pass to {name}")
            expect(page.locator("#b-hand")).to_have_count(0)
            follow(page, f"I am {name}")
            expect(page.get_by_role("heading", name=f"{name}, it is your turn")).to_be_visible()
            holding = seat
            passed_to.add(name)
        with page.expect_response(lambda answer: answer.request.method == "POST"):
            people.choose_a_card(page)
            click(page.locator(people.WANTED).last)
        live(page, table["revision"] + 1)
    go_on(page)
    expect(page.get_by_role("heading", name="The end")).to_be_visible()
    assert (passed_to, entered) == ({"Ana", "Ben", "Cy"}, True)


def test_after_the_check_in_no_hand_lies_behind_the_new_act(server, devices):
    game = reach("in-my-shadow", 3, lambda game: game.table.hold == "check-in")
    page = devices.new(stage(server, game, together=ALL)[0], **TABLET)
    for name in ("Ana", "Ben", "Cy"):
        follow(page, f"I am {name}")
        press(page, "I am ready")
        page.wait_for_url("**as=nobody")
        if name == "Ana":
            follow(page, "I am Ana")
            expect(page.get_by_role("heading", name="Ana, you have answered")).to_be_visible()
            follow(page, "Pass it round")
    expect(page.locator("[data-showing]")).to_contain_text("Act five")
    go_on(page)
    expect(page.get_by_role("heading", name="Pass to")).to_be_visible()
    expect(page.locator("#b-hand")).to_have_count(0)


def test_with_open_hands_it_follows_the_turn_and_names_whose_it_is(server, devices):
    table = stage(server, Rehearsal("shade", 3), together=ALL)
    page = devices.new(table[0], **TABLET)
    while (seen := table[0].look())["status"] != "finished":
        whose = "|".join(table.seat(seat).name for seat in seen["waiting_for"])
        expect(page.locator(".waiting")).to_have_text(re.compile(whose))
        expect(page.locator(".holder h2")).to_have_text(re.compile(f"({whose}), it is your turn"))
        take_turn(page)
    go_on(page)
    expect(page.get_by_role("heading", name="The end")).to_be_visible()


def test_reopened_from_the_front_page_it_has_the_directors_moves(server, devices):
    for game in ("in-my-shadow", "shade"):
        table = stage(server, reach(game, 3, offered("end-scene", "s2")), together=ALL)
        page = devices.new(table[0], **TABLET)
        page.goto(server.url)
        click(page.locator(".mine li a"))
        tap(page, page.get_by_role("button", name="End the scene"))


def test_the_last_step_is_undone_without_going_back_to_its_seat(server, devices):
    table = stage(server, reach("shade", 3, offered("end-scene", "s2")), together=ALL)
    page = devices.new(table[0], **TABLET)
    heading = page.locator("h1").inner_text()
    tap(page, page.get_by_role("button", name="End the scene"))
    expect(page.locator("h1")).not_to_have_text(heading)
    tap(page, page.locator(".dock").get_by_role("button", name="Undo"))
    expect(page.locator("h1")).to_have_text(heading)


def test_a_ghost_brings_in_a_living_person_with_no_change_of_seat(server, devices):
    page = devices.new(stage(server, haunted(3), together=ALL)[0], **TABLET)
    follow(page, "Ana: Bring in a living person")
    page.get_by_role("dialog").get_by_role("textbox").fill("her mother")
    tap(page, page.get_by_role("dialog").get_by_role("button").first)
    expect(page.locator("[data-showing]")).to_contain_text("her mother")


def test_an_unsent_line_is_kept_for_its_writer_when_the_turn_passes(server, devices):
    table = stage(server, reach("shade", 3, offered("end-scene")), together=("s1", "s2"))
    page = devices.new(table[0], "/latest", **TABLET)
    page.get_by_label("Your words").fill("The orchard")
    table[0].do("end-scene")
    expect(page.get_by_role("alert")).to_contain_text("kept for the player who began it")
    expect(page.get_by_label("Your words")).to_be_empty()
    page.goto(f"{page.url}?as=s1")
    expect(page.get_by_label("Your words")).to_have_value("The orchard")


def test_a_preference_is_shown_only_under_its_players_name_until_they_hide_it(server, devices):
    table = stage(server, Rehearsal("in-my-shadow", 3, start=False), together=ALL)
    page = devices.new(table[0], **TABLET)
    follow(page, "Each player’s own preferences")
    follow(page, "I am Ben")
    expect(page.get_by_role("heading", name="Playing as Ben")).to_be_visible()
    tap(page, page.get_by_role("switch", name="Main Character"))
    expect(page.locator("#lobby [role=switch]")).to_have_count(0)
    follow(page, "I have finished")
    follow(page, "Each player’s own preferences")
    expect(page.get_by_role("heading", name="Who has this device?")).to_be_visible()
    expect(page.get_by_role("switch")).to_have_count(0)


def test_it_votes_without_being_passed_round(server, devices):
    table = stage(server, Rehearsal("in-my-shadow", 3), together=ALL)
    page = devices.new(table[0])
    table[0].do("end")
    tap(page, page.get_by_role("button", name="Cy: Yes"))
    go_on(page)
    expect(page.get_by_role("heading", name="The end")).to_be_visible()
