"""What was typed or chosen is never dropped, and never lands somewhere else."""

from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser.people import CARD, follow, gather, go_on, open_drawer, start, tap
from tests.games.in_my_shadow.playing import stack
from tests.games.in_my_shadow.playing import table as shadow_table
from tests.support.api import Table
from tests.support.browser import click, live, press
from tests.support.positions import example_scene, offered
from tests.support.staging import reach, stage

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
SPARE = 1
"""A hand has a card for each scene of the act, and this many more."""


def sheet(page):
    return page.get_by_role("dialog")


def test_begin_the_scene_takes_the_name_that_was_typed_for_a_picture_card(server, devices):
    game = stack(shadow_table(3), "QH", "2S", "3D")
    for seat, card in zip(("s1", "s2", "s3"), ("QH", "2S", "3D"), strict=True):
        game.play(seat, "lay", card=card)
    table = stage(server, game)
    page = devices.new(table[0], **LAPTOP)
    click(page.locator(".middle").get_by_role("link", name="Queen"))
    sheet(page).get_by_label("Name").fill("Marit")
    press(page, "Begin the scene")
    expect(page.locator("#moves .primary")).to_have_text("End the scene")
    expect(page.locator("#seat-s1 .character")).to_have_text("Marit")
    expect(sheet(page)).to_have_count(0)


def test_a_picture_cards_name_outlasts_the_last_card_and_the_start_of_the_scene(server, devices):
    game = stack(shadow_table(3), "2S", "QH", "3D")
    game.play("s1", "lay", card="2S")
    game.play("s2", "lay", card="QH")
    table = stage(server, game)
    page = devices.new(table[1])
    follow(page, "Say who")
    page.keyboard.type("Ma")
    live(page, table[2].do("lay", card=["3D"])["revision"])
    page.keyboard.type("r")
    live(page, table[0].do("begin-scene")["revision"])
    expect(page.get_by_role("alert")).to_be_empty()
    page.keyboard.type("it\n")
    expect(page.locator("#seat-s2 .character")).to_have_text("Marit")


def test_back_closes_a_sheet_and_then_a_drawer_and_never_leaves_the_table(server, devices):
    page = devices.new(stage(server, example_scene())[0])
    open_drawer(page, "People")
    click(page.locator("#people").get_by_role("link", name="Marit"))
    page.keyboard.press("Escape")  # On a computer, this is the request that Back is on a phone.
    expect(sheet(page)).to_have_count(0)
    expect(page.locator("#drawer-people")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#drawer-people")).to_be_hidden()


def test_the_main_button_brings_back_words_that_another_sheet_has_covered(server, devices):
    table = Table(server.url, "shade")
    page = devices.new(table[0], **LAPTOP)
    follow(page, "Name your character")
    page.keyboard.type("Mara")
    follow(page, "Ben")
    press(page, "Begin childhood")
    expect(sheet(page).get_by_role("textbox")).to_have_value("Mara")
    assert table[0].offer("begin")
    press(page, "Begin childhood")
    expect(page.locator("h1")).to_have_text("Mara in childhood")


def begin_a_note(server, devices, director):
    def moment(game):
        return game.offers("s1", "read-note") and game.offers(director, "end-scene")

    table = stage(server, reach("in-my-shadow", 3, moment))
    page = devices.new(table[0], **LAPTOP)
    if not page.get_by_role("link", name="Read a note").count():
        follow(page, "More")
    follow(page, "Read a note")
    page.keyboard.type("Dear a")
    return table, page


def test_the_main_button_never_gives_the_joker_away_with_a_half_written_note(server, devices):
    table, page = begin_a_note(server, devices, director="s1")
    press(page, "End the scene")
    expect(page.get_by_role("alert")).to_contain_text("Finish or cancel")
    assert table[0].entries("note-read") == []


def test_words_for_a_move_that_has_gone_stay_and_hold_up_nothing(server, devices):
    table, page = begin_a_note(server, devices, director="s2")
    table[1].do("end-scene")
    expect(page.get_by_role("alert")).to_contain_text("can no longer be sent")
    page.locator(CARD).first.press("Space")
    tap(page, page.get_by_role("button", name="Lay this card"))
    expect(sheet(page).get_by_role("textbox")).to_have_value("Dear a")


def test_a_field_that_was_only_touched_does_not_undo_someone_elses_change(server, devices):
    game = example_scene()
    game.play("s1", "begin-scene")
    table = stage(server, game)
    page = devices.new(table[0], **LAPTOP)
    open_drawer(page, "People")
    click(page.locator("#people").get_by_role("link", name="Marit"))
    for key in ("x", "Backspace"):
        sheet(page).get_by_label("Name").press(key)
    click(page.locator(".waiting"))
    live(page, table[2].do("name", person=["QH"], name="Liv")["revision"])
    tap(page, page.get_by_role("button", name="End the scene"))
    assert table[0].offer("lay")
    expect(page.locator("#people").get_by_role("link", name="Liv")).to_be_visible()


def test_i_have_answered_takes_the_answer_with_it(server, devices):
    game = reach("prompt-deck", 3, offered("skip-to-last"), mode="written")
    table = stage(server, game)
    page = devices.new(table[0])
    page.get_by_label("Your words").fill("A brass key.")
    press(page, "I have answered")
    expect(page.locator("#moves .primary")).to_have_count(0)
    assert "A brass key." in table[0].request("GET", "/story.md").text


def test_a_half_typed_name_outlasts_someone_else_beginning(server, devices):
    table = Table(server.url, "shade")
    page = devices.new(table[1])
    follow(page, "Name your character")
    page.keyboard.type("To")
    live(page, table[0].do("begin")["revision"])
    page.keyboard.type("m\n")
    expect(page.locator("#seat-s2 .character")).to_have_text("Tom")


def test_after_naming_a_character_a_phone_still_follows_the_game(server, devices):
    table = Table(server.url, "shade")
    page = devices.new(table[1])
    follow(page, "Name your character")
    page.keyboard.type("Tom\n")
    expect(sheet(page)).to_have_count(0)
    seen = table.play(until=lambda seen: table[1].offer("set-epilogue"))
    live(page, seen["revision"])
    assert any("dies" in title for title in go_on(page))
    expect(page.get_by_role("button", name="Childhood", exact=True)).to_be_in_viewport(ratio=1)


def test_a_persons_forms_start_from_that_person_and_erase_nothing(server, devices):
    game = example_scene()
    game.play("s1", "begin-scene")
    game.play("s1", "fate", person="QH", fate="dead")
    table = stage(server, game)
    page = devices.new(table[1])
    open_drawer(page, "People")
    click(page.locator("#people").get_by_role("link", name="Marit"))
    expect(sheet(page).get_by_label("Name")).to_have_value("Marit")
    expect(sheet(page).get_by_role("combobox")).to_have_count(0)
    click(sheet(page).get_by_label("Not yet born"))
    tap(page, sheet(page).get_by_role("button", name="Save"))
    expect(page.locator("#people").get_by_role("link", name="Marit")).to_contain_text(
        "Has died · Not yet born"
    )


def test_the_main_button_takes_a_tick_from_an_open_sheet(server, devices):
    game = example_scene()
    game.play("s1", "begin-scene")
    table = stage(server, game)
    page = devices.new(table[0], **LAPTOP)
    open_drawer(page, "People")
    marit = page.locator("#people").get_by_role("link", name="Marit")
    click(marit)
    click(sheet(page).get_by_label("Has died"))
    page.get_by_role("button", name="End the scene").press("Enter")
    expect(page.get_by_role("button", name="Lay this card")).to_be_visible()
    expect(marit).to_contain_text("Has died")


def chosen(seat):
    return {field["name"]: field["suggested"] for field in seat.offer("options")["fields"]}


def length(page, scenes):
    return page.locator(f"[name='pick.scenes_per_act'][value='{scenes}']")


def test_two_people_choosing_options_do_not_undo_each_other(server, devices):
    table = Table(server.url, "in-my-shadow", start=False)
    ana, ben, held = devices.new(table[0]), devices.new(table[1]), []
    ben.route(ben.url, lambda route: held.append(route))
    ben.get_by_label("Trading cards").select_option("none")
    length(ana, 12).check()
    expect(length(ben, 12)).to_be_checked()
    held[0].continue_()
    expect(ana.get_by_label("Trading cards")).to_have_value("none")
    assert chosen(table[2]).items() >= {"scenes_per_act": ["12"], "trading": ["none"]}.items()

    ana.get_by_label("Trading cards").select_option("unanimous")
    expect(ben.get_by_label("Trading cards")).to_have_value("unanimous")


def test_an_option_does_not_flick_back_when_its_answer_outruns_the_update(server, devices):
    page = devices.new(Table(server.url, "in-my-shadow", start=False)[0])
    page.route(page.url, lambda route: route.fulfill(json={"revision": 10**6, "goto": None}))
    with page.expect_response(page.url):
        length(page, 3).click()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert length(page, 3).is_checked()


def test_start_the_game_waits_for_an_option_that_is_still_on_its_way(server, devices):
    table = Table(server.url, "in-my-shadow", start=False)
    page, held = devices.new(table[0]), []
    page.route(page.url, lambda route: held.append(route), times=1)
    length(page, 3).check()
    press(page, "Start the game")
    held[0].continue_()
    expect(page.locator("#hand input")).to_have_count(3 + SPARE)


def test_an_option_that_was_not_saved_does_not_seem_to_be(server, devices):
    page = devices.new(Table(server.url, "in-my-shadow", start=False)[0])
    page.route(page.url, lambda route: route.abort())
    length(page, 3).click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(length(page, 8)).to_be_checked()


def test_a_table_by_post_is_as_long_as_its_lobby_says(server, devices):
    pages = gather(devices, server.url, "In My Shadow", 3, "By post")
    scenes = int(pages[0].locator("[name='pick.scenes_per_act']:checked").input_value())
    start(pages)
    expect(pages[0].locator("#hand input")).to_have_count(scenes + SPARE)


def test_the_main_button_asks_for_a_card_when_none_is_chosen(server, devices):
    page = devices.new(stage(server, Rehearsal("in-my-shadow", 3))[0])
    press(page, "Lay this card")
    expect(page.get_by_role("alert")).to_have_text("Choose a card first.")
    click(page.locator(CARD).first)
    expect(page.get_by_role("alert")).to_be_empty()


def test_words_that_still_need_a_player_hold_the_main_button_back(server, devices):
    table = stage(server, example_scene())
    page = devices.new(table[0], **LAPTOP)
    follow(page, "Bring in someone new")
    page.keyboard.type("The ferryman")
    press(page, "Begin the scene")
    expect(page.get_by_role("alert")).to_contain_text("Finish or cancel")
    expect(sheet(page).get_by_label("Who they are")).to_have_value("The ferryman")
    assert table[0].offer("begin-scene")
