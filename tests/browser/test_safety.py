"""Nobody can miss a limit, keep struck words, or do by a slip what cannot be undone."""

from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser.people import follow, go_on, open_drawer, tap
from tests.browser.steps import ask_to_lift, opens
from tests.support.api import Table
from tests.support.browser import click, live, press
from tests.support.positions import ALL, written_scene
from tests.support.staging import stage

TV = {"width": 1920, "height": 1080}
SHOWN = "[data-showing] .agreed"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_lines_and_veils_are_shown_when_added_before_the_first_scene_and_on_arriving(
    server, devices
):
    table = Table(server.url, "in-my-shadow", start=False)
    ana, tv = devices.new(table[0]), devices.new(table[0], "/screen", viewport=TV)
    table[1].do("add-line", text="Dogs")
    for page in (ana, tv):
        expect(page.locator(f"{SHOWN} dd:visible")).to_have_text(["Dogs"])
    table[0].do("start")
    for page in (ana, tv):
        expect(page.locator(f"{SHOWN} dd:visible")).to_have_text(
            ["Dogs", "The act itself", "The method"]
        )
    assert go_on(ana)[0] == "Lines and veils"
    ana.reload()
    live(ana)
    expect(ana.locator(SHOWN)).to_have_count(0)

    table[2].do("add-veil", text="Wasps")
    expect(ana.locator(f"{SHOWN} .new")).to_have_text(["Wasps"])
    table[2].do("pause")
    table[2].do("add-line", text="Fire")
    expect(ana.locator(".paused .new")).to_have_text(["Fire", "Wasps"])
    table[2].do("resume")

    late = devices.new()
    late.goto(f"{server.url}/t/{table.code}")
    late.get_by_role("textbox", name="Your name", exact=True).fill("Ivy")
    press(late, "ask for a seat")
    expect(late.get_by_role("heading", name="At the door")).to_be_visible()
    table.agree()
    expect(late.locator(SHOWN)).to_contain_text("Wasps")
    unscripted = devices.new(table[1], java_script_enabled=False)
    expect(unscripted.locator(".middle .agreed")).to_contain_text("Wasps")


def test_the_table_sees_a_second_pause_and_a_wish_to_go_gently(server, devices):
    table = Table(server.url, "shade")
    ana, tv = devices.new(table[0], "/safety"), devices.new(table[0], "/screen", viewport=TV)
    tap(ana, button(ana, "Ask that we go gently"))
    expect(tv.locator("#status")).to_contain_text("go gently")
    button(ana, "Pause").dblclick()
    expect(tv.locator(".paused")).to_be_visible()
    ana.wait_for_timeout(500)
    expect(tv.locator(".paused")).not_to_contain_text("asked for again")
    tap(ana, button(ana, "Pause"))
    expect(tv.locator(".paused")).to_contain_text("asked for again")


def test_a_name_is_struck_from_the_lines_that_the_page_marked(server, devices):
    table = stage(server, written_scene())
    page, reader = devices.new(table[0], "/safety"), devices.new(table[1], "/book")
    writer = devices.new(table[2], "/entry?entry=mine")
    bystander = devices.new(table[1], "/entry?entry=mine")
    book = reader.frame_locator("iframe").locator("body")
    expect(book).to_contain_text("Marit waits")
    for each in (writer, bystander):
        each.get_by_label("Your words").press_sequentially("Edited. ")

    opens("Strike a name")(page)
    follow(page, "Marit", exact=True)
    expect(page.locator(".mentions mark")).to_have_text(["Marit"] * 2)
    press(page, "Erase it everywhere")
    expect(book).to_contain_text("[…] waits")
    expect(book).not_to_contain_text("Marit")
    expect(writer.get_by_label("Your words")).to_have_value(
        "[…] has been paying the rent on the flat since March."
    )
    expect(bystander.locator(".paused")).to_be_visible()
    assert "Edited. " in bystander.get_by_label("Your words").input_value()


def test_struck_words_leave_a_correction_and_a_persons_sheet_that_are_being_typed_in(
    server, devices
):
    game = written_scene()
    table = stage(server, game)
    writer, namer = devices.new(table[2], "/entry?entry=mine"), devices.new(table[0], "/people")
    writer.get_by_label("Your words").press_sequentially("Edited. ")
    follow(namer, "Marit")
    name = namer.locator("[data-open] [name='text.name']")
    name.press_sequentially("Anne ")

    table[1].do("strike", entry=table[1].entries("secret")[0]["id"])
    expect(writer.get_by_text("no longer in the story")).to_be_visible()
    table[1].do("strike", entry=next(n for n, text in game.table.texts.items() if text == "Marit"))
    values = "[...document.querySelectorAll('input')].map((each) => each.value).join()"
    live(namer, table[1].look()["revision"])
    assert "Marit" not in namer.evaluate(values)


def test_the_book_is_read_with_pause_help_and_a_way_back_and_downloads_standalone(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[0], "/story")
    follow(page, "Read it")
    expect(page.frame_locator("iframe").get_by_text("The last ferry has gone")).to_be_attached()
    expect(page.locator("summary", has_text="Help now")).to_be_visible()
    live(page)
    tap(page, button(page, "Pause"))
    follow(page, "Back to the table")
    expect(page.locator(".middle .paused")).to_be_visible()
    saved = table[0].page("/story.html")
    assert saved.headers["content-disposition"].startswith("attachment")
    assert "<form" not in saved.text


def test_anyone_at_a_shared_device_can_step_away_or_leave_under_safety(server, devices):
    table = stage(server, Rehearsal("in-my-shadow", 4), together=ALL)
    page = devices.new(table[0], "/safety")
    opens("Step away")(page)
    tap(page, button(page, "Ben: Step away"))
    opens("Leave", "Cy: Leave")(page)
    page.locator("#safety-table-leave-s3").get_by_role("checkbox").check()
    press(page, "Cy: Leave")
    expect(page.locator("#circle")).not_to_contain_text("Cy")
    assert table[3].entries("presence-changed")[-1]["data"] == {"seat": "s2", "away": True}
    assert [seat["name"] for seat in table[3].look()["seats"]] == ["Ana", "Ben", "Dee"]


def test_on_a_shared_device_a_yes_to_lifting_is_given_alone_and_a_no_needs_no_name(server, devices):
    table = stage(server, Rehearsal("shade", 3), together=ALL)
    page = devices.new(table[0])
    ask_to_lift(table[0])
    expect(page.locator(".alert button")).to_have_text(
        ["No, without saying who", "Withdraw the question"]
    )
    click(page.locator(".alert").get_by_role("link", name="I am Ben"))
    live(page)
    tap(page, button(page, "Ben: Yes"))
    expect(page.locator(".alert [aria-current]")).to_have_text("Yes")
    page.goto(page.url.partition("?")[0])
    live(page)
    tap(page, button(page, "No, without saying who"))
    assert table[0].entries("vote-ended")[-1]["data"]["carried"] is False


def test_a_line_being_typed_is_not_sent_past_a_new_limit(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[0], viewport={"width": 1280, "height": 800})
    page.get_by_label("Your words").press_sequentially("The dog barks")
    table[1].do("add-line", text="Dogs")
    expect(page.locator(f"{SHOWN} .new")).to_have_text(["Dogs"])
    page.locator("form.composer").evaluate("(form) => form.requestSubmit()")
    expect(page.get_by_role("alert")).to_contain_text("Read the lines and veils first")
    assert "barks" not in table[0].page("/story").text
    expect(page.get_by_label("Your words")).to_have_value("The dog barks")


def test_removing_and_ending_are_confirmed_and_the_removed_are_told(server, devices):
    table = Table(server.url, "prompt-deck", 2)
    ana, ben = devices.new(table[0], "/table"), devices.new(table[1])
    before = table[0].look()["revision"]
    opens("Remove someone")(ana)
    for tick in ("Ben", "Remove them for good"):
        click(button(ana, "Remove someone"))
        assert table[0].look()["revision"] == before
        ana.locator("#table-remove").get_by_label(tick).check()
    tap(ana, button(ana, "Remove someone"))
    expect(ben.get_by_role("heading", name="The table has gone on without you")).to_be_visible()

    open_drawer(ana, "Table")
    opens("Ask to end the game")(ana)
    click(button(ana, "Ask to end the game").first)
    assert table[0].look()["status"] == "playing"
    ana.get_by_label("End it for good").first.check()
    tap(ana, button(ana, "Ask to end the game").first)
    assert table[0].look()["status"] == "finished"


def test_a_vote_is_changed_and_set_aside_lines_are_put_back(server, devices):
    table = Table(server.url, "shade", 4, mode="written")
    table[0].do("begin")
    table[0].do("say", text="The orchard, before breakfast.")
    page = devices.new(table[0], viewport={"width": 1280, "height": 800})
    table[1].do("undo")
    expect(page.locator(".alert h2")).to_contain_text("sets aside one written line")
    for answer in ("No", "Yes"):
        tap(page, page.locator(".alert").get_by_role("button", name=answer))
        expect(page.locator(".alert [aria-current]")).to_have_text(answer)
    table[2].do("vote", answer=["yes"])
    follow(page, "Put back lines")
    live(page)
    press(page, "Put it back")
    expect(page.get_by_text("Nothing here yet.")).to_be_visible()
    assert "The orchard" in table[0].page("/story.md").text


def test_whoever_is_at_the_door_can_stop_asking(server, devices):
    table = Table(server.url, "shade")
    late = table.join("Ivy")
    page = devices.new()
    page.context.add_cookies([{"name": "gloaming", "value": late.token, "url": server.url}])
    page.goto(f"{server.url}/t/{table.code}")
    press(page, "Stop asking")
    expect(page.get_by_text("You are invited to")).to_be_visible()
    assert table[0].offer("vote") is None


def test_the_ending_is_not_left_behind_a_drawer(server, devices):
    table = Table(server.url, "shade", mode="written")
    page, typing = devices.new(table[0], "/safety"), devices.new(table[1], "/talk")
    go_on(typing)
    typing.get_by_label("A remark").fill("Before we")
    table[0].do("end")
    while voters := [seat for seat in table.seats if seat.offer("vote")]:
        voters[0].do("vote", answer=["yes"])
    for each in (page, typing):
        live(each, table[0].look()["revision"])
    expect(page.locator("body")).to_have_attribute("data-drawer", "")
    expect(typing.locator("body")).to_have_attribute("data-drawer", "talk")
