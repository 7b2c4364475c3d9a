"""Try it alone: the lessons, and the free practice that follows them."""

import pytest
from playwright.sync_api import expect

from gloaming.installed import find_game
from gloaming.table.model import lessons
from tests.browser.people import GO_ON, follow, go_on, tap
from tests.support.browser import click, live, press
from tests.support.positions import in_a_lesson, offered
from tests.support.staging import reach, stage
from tests.table.helpers import let_stand_ins_play

STEP = "[data-step]:not([data-step=''])"
FIRST_MOVE = ".dock :is(button, .button):is(.primary, .strong), .board button.strong"
RECORD_ANNOUNCEMENTS = """() => {
  window.heard = [];
  new MutationObserver(changes => {
    for (const {addedNodes} of changes) heard.push(...[...addedNodes].map(n => n.textContent));
  }).observe(document.getElementById('announcer'), {childList: true});
}"""


def reach_by_tab(control):
    control = control.first
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return
        control.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reaches {control}")


def by_keyboard(control, key="Enter"):
    reach_by_tab(control)
    control.page.keyboard.press(key)


def take_step(page, name):
    """Do what the step asks, and never skip it."""
    button = page.get_by_role("button")
    if name == "pause":
        by_keyboard(button.filter(has_text="Pause"))
        by_keyboard(button.filter(has_text="resume"))
    elif name == "x-card":
        by_keyboard(page.get_by_role("link", name="Open Safety"))
        expect(page.get_by_role("heading", name="The X-card")).to_be_visible()
        by_keyboard(button.filter(has_text="Next"))
    elif name == "tie":
        by_keyboard(page.get_by_role("link", name="Say who"))
        for words, key in (("Noor", "Tab"), ("an old friend", "Tab"), ("Runs the ferry.", "Enter")):
            page.keyboard.type(words)
            page.keyboard.press(key)
    else:
        if page.locator("#hand input[required]").count():
            by_keyboard(page.locator("#hand input[required]"), "Space")
        by_keyboard(page.locator(FIRST_MOVE))


@pytest.mark.parametrize("game", ["in-my-shadow", "shade"])
def test_a_lesson_is_finished_by_keyboard_with_each_step_announced(server, devices, game):
    rules, page = find_game(game), devices.new()
    introduction, *steps = lessons.all_steps(rules.lesson)
    page.goto(server.url)
    by_keyboard(page.get_by_role("button", name=f"Try it alone: {rules.about.title}"))
    live(page)
    page.evaluate(RECORD_ANNOUNCEMENTS)
    expect(page.locator(".middle").get_by_text(rules.about.introduction[0])).to_be_visible()

    for step in (introduction, *steps):
        expect(page.locator(STEP)).to_have_attribute("data-step", step.name)
        go_on(page, by_keyboard)
        expect(page.locator(".dock").get_by_text(step.text)).to_be_visible()
        if step.name == "enter":
            expect(page.locator("#stage .notes")).to_have_text("Runs the ferry.")
        if step is not lessons.OVER:
            take_step(page, step.name)

    heard = page.evaluate("heard")
    for step in steps:
        assert sum(step.text in each and step.example in each for each in heard) == 1, step.name
    book = page.request.get(f"{page.url}/story.md").text()
    assert not any(step.example[1:20] in book for step in steps if step.example)
    by_keyboard(page.get_by_role("link", name="Open a real table"))
    expect(page.get_by_role("button", name="open a table")).to_be_visible()


def test_a_step_is_skipped_and_the_lesson_left_for_free_play_which_waits_too(server, devices):
    page = devices.new(stage(server, in_a_lesson("shade", "ask-in"))[0])
    tap(page, page.get_by_role("button", name="Skip this step"))
    expect(page.locator(".seat.standing")).to_have_count(2)
    follow(page, "Leave the lesson")
    press(page, "Play on freely")
    tap(page, page.get_by_role("button", name="End the scene", exact=True))
    expect(page.locator(".dock .primary")).to_have_text("End the scene for Stand-in A")
    expect(page.locator(f"{STEP}, {GO_ON}")).to_have_count(0)


def test_a_lesson_goes_on_without_javascript(server, devices):
    seat = stage(server, in_a_lesson("in-my-shadow", "x-card"))[0]
    page = devices.new(seat, java_script_enabled=False)
    follow(page, "Open Safety")
    press(page, "Next")
    follow(page, "Back to the table")
    expect(page.locator(STEP)).to_have_attribute("data-step", "lay")


@pytest.mark.parametrize(("game", "action"), [("in-my-shadow", "begin-scene"), ("shade", "invite")])
def test_at_a_real_table_anyone_who_is_stuck_can_ask_for_questions(server, devices, game, action):
    table = stage(server, reach(game, 3, offered(action)))
    page, before = devices.new(table[1]), table[0].look()
    click(page.get_by_role("link", name="Stuck?"))
    assert (
        page.get_by_role("dialog").get_by_role("listitem").all_text_contents()
        == before["view"]["questions"]
        != []
    )
    assert table[0].look() == before


def test_a_learner_who_strays_into_a_trade_is_told_what_to_do(server, devices):
    game = in_a_lesson("in-my-shadow", "lay")
    game.play("s1", "ask-trade", count="1")
    let_stand_ins_play(game)
    page = devices.new(stage(server, game)[0])
    expect(page.locator(".dock").get_by_text(game.view("s1").guidance)).to_be_visible()
