"""People come back with their cards, and are written about by tapping them."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.people import follow, open_drawer, tap
from tests.games.in_my_shadow.playing import begin, lay, stack, table, to_act
from tests.games.shade.playing import haunted
from tests.support.browser import click, live, press
from tests.support.positions import people_return
from tests.support.staging import stage

TV = {"width": 1920, "height": 1080}


def sister_in_hand():
    game = stack(table(3), "QH")
    lay(game, "QH")
    game.play("s1", "propose", name="Marit", relationship="his sister", note="Keeps bees.")
    begin(game)
    return stack(to_act(game, 2), "", "QH")


def test_a_person_shows_in_the_hand_on_the_tv_in_the_brief_and_to_the_actor(server, devices):
    seats = stage(server, sister_in_hand())
    ben, tv = devices.new(seats[1]), devices.new(seats[0], "/screen", viewport=TV)
    click(ben.get_by_role("radio", name="Marit"))
    expect(ben.locator("#hand").get_by_text("Marit, his sister")).to_be_in_viewport()
    expect(ben.locator("#hand").get_by_text("Keeps bees.")).to_be_in_viewport()
    tap(ben, ben.get_by_role("button", name="Lay this card"))
    expect(tv.locator("#seat-s2 .laid")).to_contain_text("Marit, his sister Keeps bees.")

    seats.play(until=lambda seen: "direct the scene" in seen["waiting"])
    for page in (ben, tv):
        beat = page.locator("#stage li", has_text="Marit speaks")
        expect(beat).to_contain_text("His sister.")
        expect(beat.get_by_text("Keeps bees.")).to_be_in_viewport()
    expect(ben.locator("#prompt")).to_contain_text("the part of Marit, his sister")


def test_one_tap_and_one_save_write_down_all_about_a_person_while_framing(server, devices):
    game = stack(table(3), "", "QH")
    lay(game, "QH")
    seats = stage(server, game)
    cy = devices.new(seats[2])
    follow(cy, "Someone new")
    sheet = cy.get_by_role("dialog")
    sheet.get_by_label("Relationship").fill("his sister")
    sheet.get_by_label("Add a note").fill("Keeps bees.")
    click(sheet.get_by_label("Has died"))
    live(cy, seats[1].do("propose", name="Marit")["revision"])
    press(cy, "Save")
    expect(sheet).to_be_hidden()
    expect(cy.locator("#stage")).to_contain_text("His sister. They have died")

    seats[1].do("take-back")
    open_drawer(cy, "People")
    click(cy.locator("#people svg a", has_text="Marit"))
    sheet.get_by_label("A note. Empty it").fill("Keeps wasps.")
    press(cy, "Save")
    expect(cy.locator("#people q")).to_have_text(["Keeps wasps."])
    follow(cy, "Marit")
    sheet.get_by_label("A note. Empty it").fill("")
    press(cy, "Save")
    expect(cy.locator("#people q")).to_have_count(0)


def test_the_people_drawer_has_the_facts_and_secrets_and_loses_one_that_is_struck(server, devices):
    seats = stage(server, people_return())
    for _ in range(41):
        seats[0].do("say", text="Hm.")
    page = devices.new(seats[1])
    open_drawer(page, "People")
    facts = page.locator("#people .words")
    expect(facts).to_contain_text(["ferry office", "sold the boat"])
    seats[2].do("strike", entry=seats[2].entries("secret")[0]["id"])
    expect(facts).to_contain_text(["ferry office"])
    expect(facts).to_have_count(1)


def test_the_people_drawer_of_a_shared_screen_brings_no_hand_with_it(server, devices):
    seats = stage(server, people_return())
    tv = devices.new(seats[0], "/screen", viewport=TV)
    open_drawer(tv, "People")
    live(tv, seats[1].do("say", text="Hm.")["revision"])
    expect(tv.locator("#people svg.relations")).to_contain_text("Marit")
    expect(tv.locator("#hand > *")).to_have_count(0)


def test_a_phone_is_sent_the_picture_only_while_the_people_drawer_is_open(server, devices):
    page = devices.new(stage(server, people_return())[1])
    picture = page.locator("#people svg.relations")
    expect(picture).to_have_count(0)
    open_drawer(page, "People")
    expect(picture).to_contain_text("Marit")
    open_drawer(page, "Rules")
    expect(picture).to_have_count(0)


def test_the_book_has_the_same_pictures_as_the_people_drawer(server, devices):
    for game, words in ((people_return(), "five acts"), (haunted(), "Death: Ben’s draw")):
        seat = stage(server, game)[0]
        page = devices.new(seat, "/people")
        drawn = page.locator("#people svg.relations text").all_text_contents()
        assert words in " ".join(drawn)
        page.goto(f"{seat.url}/t/{seat.table.code}/story.html?framed=yes")
        assert page.locator("svg.relations").first.locator("text").all_text_contents() == drawn
        pdf = PdfReader(io.BytesIO(seat.request("GET", "/story.pdf").content))
        assert words in " ".join(" ".join(each.extract_text().split()) for each in pdf.pages)
