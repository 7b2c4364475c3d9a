"""By post: choosing a pace, being wanted, unread lines, and a last call's date."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.people import go_on, tap, write
from tests.games.shade.playing import haunted, manifest
from tests.support.api import Table
from tests.support.browser import live, press
from tests.support.server import eventually
from tests.support.staging import stage


def test_a_guest_is_told_that_they_are_wanted_and_when_the_last_call_closes(server, devices):
    table = Table(server.url, "shade", mode="post", start=False)
    ana, cy = table[0], table[2]
    page = devices.new(cy)
    page.get_by_label("How long we wait for each other").select_option(label="A week")
    eventually(lambda: ana.offer("postal-pace")["fields"][0]["suggested"] == ["7"])
    ana.do("options", first=[ana.id])
    ana.do("start")
    ana.do("begin")
    ana.do("invite", guest=[cy.id])
    ana.do("say", text="The river was high.")
    ana.do("table-talk", text="Over to you")
    expect(page.locator(".waiting")).to_contain_text("You are wanted")

    page.goto(server.url)
    expect(page.locator(".mine em")).to_have_text("You are wanted")
    expect(page.locator(".mine .unread")).to_have_text("2 unread lines")

    page.locator(".mine li a").click()
    live(page, cy.do("say", text="I waded in.")["revision"])
    expect(page.locator(".waiting")).not_to_contain_text("You are wanted")
    began = datetime.now(UTC)
    ana.do("end-scene")
    told = page.get_by_text("ends by itself after").text_content()
    furthest_west = timedelta(days=7, hours=-12)
    dates = (each + furthest_west for each in (began, datetime.now(UTC)))
    assert any(f" {day.day} {day:%B %Y}" in told for day in dates), told
    first, second = (page.locator("#alerts > *").nth(n) for n in range(2))
    expect(first).to_contain_text("The river was high.")
    expect(second).to_contain_text("Last call")
    expect(page.locator("#moves .primary")).to_have_text("Let the scene end")

    go_on(page)
    page.get_by_label("Your words").fill("The water was cold.")
    press(page, "Let the scene end")
    expect(page.locator("#feed .words").last).to_have_text("The water was cold.")
    expect(page.locator("#recap")).to_have_count(0)
    eventually(lambda: not cy.offer("ready"))  # The recap may go before this is answered.


def test_a_reply_leaves_unread_what_came_folded_or_for_another_seat(server, devices):
    game = haunted(mode="post")
    manifest(game, "s1")
    table = stage(server, game, together=("s2", "s3"))
    ghost = devices.new(table[0])
    live(ghost, table[0].do("mark-read", entry=10_000)["revision"])
    live(ghost, table[3].do("table-talk", text="Please, no drowning.")["revision"])
    go_on(ghost)
    expect(ghost.get_by_role("radio", name="Manifest")).to_be_checked()
    assert ghost.locator(".chips").bounding_box()["height"] < 10
    write(ghost, "The latch lifts.")
    expect(ghost.locator("#feed")).to_contain_text("The latch lifts.")

    shared = devices.new(table[1], "?as=s3")
    tap(shared, shared.get_by_role("button", name="End the scene"))
    for page, address in ((ghost, ghost.url), (shared, f"{ghost.url}?as=s3")):
        page.goto(address)
        expect(page.locator("#recap")).to_contain_text("no drowning")
