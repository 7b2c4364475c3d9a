"""What a moment needs is on the first screen, and takes few taps."""

import pytest
from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser.people import tap
from tests.games.in_my_shadow.playing import stack, to_act
from tests.games.in_my_shadow.playing import table as shadow_table
from tests.games.shade.playing import haunted
from tests.support.positions import ALL, example_scene, offered, written_scene
from tests.support.staging import reach, stage


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_written_scene_has_the_story_and_the_box_on_one_screen(server, devices):
    page = devices.new(stage(server, written_scene())[1])
    expect(page.get_by_text("paying the rent on the flat")).to_be_in_viewport(ratio=1)
    for each in (page.get_by_label("Your words"), page.get_by_role("radio", checked=True)):
        expect(each).to_be_in_viewport(ratio=1)


def test_a_director_recasts_a_part_by_tapping_it_and_gives_a_new_one_with_two_taps(server, devices):
    table = stage(server, example_scene())
    page = devices.new(table[0])
    part = page.get_by_role("link", name="Marit speaks")
    part.click()
    tap(page, page.get_by_role("dialog").get_by_role("button", name="Dee"))
    expect(part).to_contain_text("by Dee")

    page.get_by_role("link", name="Bring in someone new").click()
    page.keyboard.type("The ferryman\n")
    tap(page, page.get_by_role("group", name="Played by").get_by_role("button", name="Cy"))
    expect(page.locator("#seat-s3")).to_contain_text("The ferryman by Cy")
    assert len(table[0].entries("character-added")) == 1


def test_a_director_of_shade_sees_their_traits_and_asks_a_guest_in_with_one_tap(server, devices):
    page = devices.new(stage(server, reach("shade", 4, offered("invite", "s3")))[2])
    traits = page.locator("#b-hand .upper").all()
    assert len(traits) == 6
    for each in (*traits, button(page, "End the scene")):
        expect(each).to_be_in_viewport(ratio=1)
    tap(page, page.locator("#circle").get_by_role("button", name="Ben"))
    expect(page.locator("#seat-s2")).to_contain_text("standing")


_BROKEN_WORDS = """() => [...document.querySelectorAll('.upper, .caption')].filter(words => {
  const range = new Range();
  range.selectNodeContents(words.querySelector('s') ?? words);
  return !/[ -]/.test(range.toString()) && range.getClientRects().length > 1;
}).map(words => words.textContent)"""


@pytest.mark.parametrize(
    ("game", "path", "word"),
    [("shade", "", "Idle"), ("shade", "/cards", "Superstitious"), ("in-my-shadow", "", "Descr")],
)
def test_no_word_on_a_card_is_broken_in_the_middle(server, devices, game, path, word):
    page = devices.new(stage(server, Rehearsal(game, 8))[0], path)
    page.evaluate(
        "for (const each of document.querySelectorAll('#sheets > *')) each.dataset.open = ''"
    )
    expect(page.locator(".upper, .caption", has_text=word).first).to_be_attached()
    for width in (320, 360, 390, 430, 600, 820, 900, 1280):
        page.set_viewport_size({"width": width, "height": 740})
        assert (width, page.evaluate(_BROKEN_WORDS)) == (width, [])


def test_on_one_tablet_a_ghost_manifests_with_one_tap_and_the_director_keeps_it(server, devices):
    table = stage(server, haunted(3), together=ALL)
    page = devices.new(table[0], "?as=s2")
    tap(page, page.get_by_role("group", name="Ana: ").get_by_role("button").first)
    assert [entry["seat"] for entry in table[0].entries("ghost-manifested")] == ["s1"]
    expect(page.get_by_text("Ben, it is your turn")).to_be_visible()


def test_on_one_tablet_a_mis_tap_is_undone_with_no_hand_showing(server, devices):
    game = reach("in-my-shadow", 3, offered("end-scene", "s2"))
    table = stage(server, game, together=ALL)
    page = devices.new(table[0])
    tap(page, button(page, "End the scene"))
    tap(page, page.get_by_role("button", name="Undo"))
    expect(button(page, "End the scene")).to_be_visible()
    expect(page.locator("#b-hand")).to_have_count(0)


def test_an_epilogue_asks_its_question_on_the_first_screen(server, devices):
    page = devices.new(stage(server, reach("shade", 5, offered("set-epilogue")))[0])
    expect(button(page, "Childhood")).to_be_in_viewport(ratio=1)


def test_whoever_ends_an_act_is_taken_to_the_next_however_far_they_had_scrolled(server, devices):
    short = {"scenes_per_act": 1}
    game = reach("in-my-shadow", 4, offered("end-scene"), mode="written", options=short)
    page = devices.new(stage(server, game)[0])
    tap(page, button(page, "End the scene, and the act"))
    expect(page.locator("[data-showing=large] .title")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("act", "confirmed"), [(2, False), (5, True)])
def test_on_one_tablet_a_card_is_laid_by_one_tap_unless_it_has_a_warning(
    server, devices, act, confirmed
):
    game = stack(to_act(shadow_table(3), act), "JOKER 2H")
    page = devices.new(stage(server, game, together=ALL)[0], "?as=s1")
    page.locator("#b-hand .cards > *", has_text="Main Character").click()
    if confirmed:
        expect(page.get_by_text("cannot enter again")).to_be_visible()
        button(page, "Lay this card").click()
    expect(page.get_by_role("heading", name="Pass to Ben")).to_be_visible()
    expect(page.locator("#seat-s1").get_by_role("img", name="Joker")).to_be_visible()
