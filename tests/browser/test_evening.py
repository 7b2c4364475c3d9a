"""Fitting the evening: its length, its finish, and coming back another day."""

from playwright.sync_api import expect

from tests.browser.people import follow, go_on, open_drawer, start, tap
from tests.support.api import Table
from tests.support.browser import click, live
from tests.support.positions import people_return
from tests.support.staging import reach, stage


def ask_to_shorten(page):
    follow(page, "Shorten it")
    click(page.get_by_role("dialog").get_by_label("Shorten it for good"))
    tap(page, page.get_by_role("button", name="Ask to shorten"))


def test_four_on_short_choose_among_four_lengths_and_hold_light_and_heavy_cards(server, devices):
    table = Table(server.url, "in-my-shadow", 4, start=False)
    page = devices.new(table[0])
    lengths = page.get_by_role("group", name="Length, for four players")
    expect(lengths.get_by_role("radio")).to_have_count(4)
    click(lengths.get_by_text("Other"))
    tap(page, lengths.get_by_role("radio", name="Two scenes"))
    expect(lengths.locator("summary")).to_contain_text("Two scenes an act, about 1 hour")
    tap(page, lengths.get_by_role("radio", name="Short"))
    start([page])

    faces = set()
    for seat in table.seats:
        cards = devices.new(seat).locator("#hand .face")
        faces |= {card.get_attribute("data-moves")[:-1] for card in cards.all()}
    assert {"A", "2", "4", "6", "8", "10"} <= faces


def test_a_table_with_an_hour_is_told_between_scenes_and_votes_for_shorter_acts(server, devices):
    table = Table(server.url, "in-my-shadow", 4, start=False)
    page = devices.new(table[0])
    page.get_by_label("The time that we have").select_option(label="About 1 hour")
    expect(page.get_by_text("That is longer than we have.")).to_be_visible()
    start([page])
    go_on(page)
    standing = page.locator("#standing")
    expect(standing).to_contain_text("we run about 2¼ hours over")
    ask_to_shorten(page)
    table.agree()
    expect(standing).to_have_text("At this pace we finish in time.")
    expect(page.locator("#progress")).to_contain_text("scene 1 of 2")
    live(page, table.play(until=lambda seen: "direct the scene" in seen["waiting"])["revision"])
    expect(standing).to_have_count(0)


def test_in_shade_the_table_says_its_time_in_mid_game_and_goes_to_the_epilogues(server, devices):
    table = stage(server, reach("shade", 4, lambda game: game.state.drawing))
    page = devices.new(table[0])
    open_drawer(page, "Table")
    click(page.locator("summary", has_text="Say when we want to finish"))
    page.get_by_label("The time that we have").select_option("30")
    tap(page, page.get_by_role("button", name="Say when we want to finish"))
    ask_to_shorten(page)
    table.agree()
    table.play()
    assert len(table[0].entries("stage-began")) == 1
    assert len(table[0].entries("epilogue-set")) == 4


def test_a_table_that_stopped_for_the_night_comes_back_to_the_story_so_far(server, devices):
    table = stage(server, people_return(), hours_ago=20)
    ana, ben = devices.new(table[0]), devices.new(table[1])
    for words in ("The turning point", "Marit", "Keeps bees", "sold the boat", "directed by"):
        expect(ana.locator(".so-far")).to_contain_text(words)
    tap(ana, ana.get_by_role("button", name="Back to the table"))
    expect(ana.get_by_role("button", name="Lay this card")).to_be_visible()
    ben.reload()
    expect(ben.get_by_role("heading", name="The story so far")).to_be_visible()


def test_your_tables_tells_two_tables_of_one_group_apart(server, devices):
    first, second = people_return(), reach("in-my-shadow", 4, lambda game: True)
    second.play("s1", "main-character", name="Jon")
    token = (table := stage(server, first))[0].token
    codes = [table.code, stage(server, second, token_of_ana=token).code]
    page = devices.new(table[0])
    page.goto(server.url)
    rows = [page.locator(".mine li", has_text=code) for code in codes]
    expect(rows[0]).to_contain_text("Ingrid, Marit")
    expect(rows[0]).to_contain_text("The turning point, scene")
    expect(rows[1]).to_contain_text("Jon · The discovery, scene 1 of 8")
