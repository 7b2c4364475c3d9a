"""The story is live wherever it is read, and keeps its reader's place."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import follow, go_on, tap
from tests.support.api import Table
from tests.support.browser import click, live, press
from tests.support.positions import written_scene
from tests.support.staging import stage

LAPTOP = {"width": 1280, "height": 800}
_TO_TOP = "line => line.scrollIntoView({block: 'center'})"


def long_scene(server, lines=70):
    game = written_scene()
    for number in range(lines):
        game.play("s1", "say", voice="narration", text=f"Line {number}.")
    return stage(server, game)


def narrate(seat, text):
    return seat.do("say", voice=["narration"], text=text)


@pytest.mark.parametrize("path", ["", "/story"])
def test_a_reader_keeps_their_place_through_new_lines_corrections_and_strikes(
    server, devices, path
):
    table = long_scene(server)
    page, ids = devices.new(table[1], path), {e["text"]: e["id"] for e in table[0].entries()}
    if not path:
        page.get_by_text("Earlier in the story").scroll_into_view_if_needed()
    line = page.get_by_text("Line 12.", exact=True)
    line.evaluate(_TO_TOP)
    top = line.bounding_box()["y"]

    narrate(table[0], "A new line.")
    table[0].do("correct", entry=ids["Line 3."], text="Mended.\n\n" * 9)
    expect(page.locator(".words", has_text="Mended.")).to_be_attached()
    expect(page.locator("[data-new=New]")).to_contain_text("A new line.")
    assert line.bounding_box()["y"] == pytest.approx(top, abs=2)

    table[2].do("strike", entry=ids["Line 2."])
    expect(page.get_by_text("Line 2.", exact=True)).to_have_count(0)
    expect(line).to_be_in_viewport()
    expect(page.get_by_role("heading", name="paused")).to_be_in_viewport()


def test_what_came_while_i_was_gone_is_marked_and_a_button_leads_to_more(server, devices):
    table = long_scene(server, lines=10)
    page = devices.new(table[1])
    address = page.url
    page.goto("about:blank")
    for number in range(12):
        narrate(table[0], f"Since {number}.")
    page.goto(address)
    expect(page.locator("[data-new=New]")).to_contain_text("Since 0.")
    expect(page.locator("#feed").get_by_text("Since 0.")).to_be_in_viewport()
    press(page, "New lines")
    expect(page.locator("#feed").get_by_text("Since 11.")).to_be_in_viewport()
    expect(page.get_by_role("button", name="New lines")).to_be_hidden()


def test_the_story_is_searched_jumped_through_and_titled_by_scene(server, devices):
    table = long_scene(server, lines=120)
    page = devices.new(table[1])
    follow(page, "Scenes and search")
    page.get_by_role("searchbox").fill("i KNOW you")
    press(page, "Search")
    follow(page, "I know you said six")
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(":target")).to_contain_text("wrote it on my hand")

    click(page.get_by_text("Go to a scene"))
    follow(page, "Scene 2, directed by Ben")
    click(page.locator(":target").get_by_role("link", name="Give this scene a title"))
    page.get_by_label("Title").fill("The <ferry>")
    press(page, "Save")
    expect(page.locator(":target")).to_contain_text("The <ferry>")
    click(page.get_by_text("Go to a scene"))
    expect(page.get_by_role("link", name="directed by Ben: The <ferry>")).to_be_visible()


def test_the_circle_shows_who_is_writing_in_the_story_and_nothing_else(server, devices):
    game = written_scene()
    table = stage(server, game)
    writer, reader = (devices.new(table[n], viewport=LAPTOP) for n in (1, 2))
    told, revision = [], table[0].look()["revision"]
    writer.on("request", lambda request: told.append(request.url.rpartition("/")[2]))
    writer.get_by_label("A remark").fill("Tea?")
    assert "writing" not in told
    writer.get_by_label("Your words").fill("I")
    expect(reader.locator("#seat-s2 [data-writing]")).to_be_visible()
    assert table[0].look()["revision"] == revision
    tap(writer, writer.get_by_role("button", name="Add", exact=True))
    expect(reader.locator("[data-writing]")).to_have_count(0)


def test_by_post_the_recap_is_whole_and_stays_until_it_is_read(server, devices):
    table = Table(server.url, "shade", mode="post")
    table[0].do("begin")
    for number in range(8):
        narrate(table[0], f"Line {number}.")
    table[2].do("table-talk", text="Lovely.")
    table[0].do("mode", mode=["written"])
    page = devices.new(table[1])
    tap(page, page.get_by_role("button", name="No", exact=True))
    recap = page.locator("#recap")
    expect(recap.locator(".words")).to_have_text([*(f"Line {n}." for n in range(8)), "Lovely."])
    expect(recap.locator(".when")).to_have_count(9)
    press(page, "I have read this")
    expect(recap).to_have_count(0)

    for number in range(45):
        seen = narrate(table[0], f"More {number}.")
    live(page, seen["revision"])
    follow(page, "Read on from where you left off")
    expect(page.locator(".words")).to_have_count(45)
    press(page, "I have read this")
    expect(page.locator("#circle")).to_be_visible()
    expect(recap).to_have_count(0)


def test_by_post_neither_the_recap_nor_an_old_draft_hides_the_cards_to_draw(server, devices):
    table, pages = Table(server.url, "shade", mode="post"), {}
    for seat in table.seats[1:]:  # Chance picks which of them draws first.
        table.play(until=lambda seen, seat=seat: seat.offer("end-scene"))
        pages[seat.id] = page = devices.new(seat)
        page.get_by_label("Your words").fill("Who left the door open?")
        page.goto("about:blank")
    for number in range(8):
        table[0].do("table-talk", text=f"Remark {number}.")
    seen = table.play(until=lambda seen: any(seat.offer("draw") for seat in table.seats))
    page = pages[seen["waiting_for"][0]]
    page.goto(f"{server.url}/t/{table.code}")
    live(page)
    go_on(page)
    expect(page.locator("#recap")).to_be_visible()
    expect(page.locator("#stage button").first).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_label("Your words")).to_have_value("Who left the door open?")


def test_a_long_post_is_shown_from_its_start_and_mending_a_line_keeps_my_place(server, devices):
    table = long_scene(server, lines=50)
    page = devices.new(table[0])
    narrate(table[1], "It began.\n\n" + "And went on.\n\n" * 30)
    expect(page.locator("#feed .by").last).to_be_in_viewport()

    page.get_by_text("Earlier in the story").scroll_into_view_if_needed()
    line = page.locator(".piece", has_text="Line 3.")
    line.evaluate(_TO_TOP)
    click(line.get_by_role("link"))
    page.get_by_label("Your words").fill("Line 3. Mended.")
    press(page, "Correct my line")
    expect(page.locator(".feed").get_by_text("Mended.")).to_be_in_viewport()
