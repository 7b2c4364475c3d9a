"""Words land where they were meant."""

from random import Random

from playwright.sync_api import expect

from tests.browser.people import follow, go_on, open_drawer, remark, tap, write
from tests.games.shade.playing import haunted, manifest
from tests.support.api import Table
from tests.support.browser import click, live, press, read_the_limits
from tests.support.positions import offered, written_scene
from tests.support.server import Server
from tests.support.staging import reach, stage

LAPTOP = {"width": 1280, "height": 800}


def voice(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def box(page):
    return page.get_by_label("Your words")


def add(page):
    tap(page, page.get_by_role("button", name="Add", exact=True))


def last(seat):
    entry = [each for each in seat.entries() if each["text"]][-1]
    return entry["kind"], entry["text"]


def scenes(seat):
    book = seat.request("GET", "/story.json").json()
    return [str(scene) for chapter in book["chapters"] for scene in chapter["scenes"]]


def test_my_last_line_is_the_one_last_sent_and_is_shown_before_it_goes(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[1])
    write(page, "It began to rain.", "Narrate")
    expect(voice(page, "Narrate")).to_be_checked()
    remark(page, "One moment.")
    follow(page, "Change my last line")
    expect(page.locator(".passage")).to_contain_text("One moment.")
    press(page, "Take it back")
    expect(page.get_by_role("button", name="Put it back")).to_be_visible()
    follow(page, "Back to the table")
    expect(page.locator("#feed")).to_contain_text("It began to rain.")
    assert last(table[1]) == ("narration", "It began to rain.")


def test_talk_has_its_own_place_and_box(server, devices):
    table = stage(server, written_scene())
    page, other = devices.new(table[1], viewport=LAPTOP), devices.new(table[2])
    box(page).fill("Half a line")
    for text in ("Tea?", "Anyone?"):
        page.get_by_label("A remark").fill(text)
        tap(page, page.get_by_role("button", name="Send"))
        assert last(table[1]) == ("talk", text)
    expect(box(page)).to_have_value("Half a line")
    expect(page.locator("#feed")).not_to_contain_text("Tea?")
    expect(other.locator(".tabs [data-unread]")).to_have_text("Talk")
    open_drawer(other, "Talk")
    expect(other.get_by_role("region", name="Table talk")).to_contain_text("Anyone?")
    expect(other.locator(".tabs [data-unread]")).to_have_count(0)


def test_speech_keeps_its_voice_across_a_pause_and_joins_its_scene_after_the_end(tmp_path, devices):
    with Server(tmp_path / "gloaming.sqlite3", pause_seconds=0) as server:
        table = stage(server, written_scene())
        page = devices.new(table[1])
        box(page).fill("I waited")
        table[0].do("pause")
        expect(page.locator(".begun")).to_contain_text("Speak as Marit")
        press(page, "Add")
        expect(page.locator("#trouble")).to_contain_text("when play goes on")
        box(page).press_sequentially(" an hour.")
        table[0].do("resume")
        expect(voice(page, "Speak as Marit")).to_be_checked()

        table[0].do("end-scene")
        table.play(until=lambda seen: table[1].offer("end-scene"))
        expect(voice(page, "Speak as Marit, in the scene before")).to_be_checked()
        add(page)
        assert last(table[1]) == ("speech", "I waited an hour.")
        assert "I waited an hour." in next(each for each in scenes(table[1]) if "coffees" in each)
        expect(page.locator(".begun")).to_be_empty()
        expect(page.locator("body")).to_have_attribute("data-drawer", "")


def test_a_draft_whose_scene_is_long_over_says_whose_it_was_and_asks(server, devices):
    table = Table(server.url, "shade", 4, mode="post")
    table[0].do("name", name="Wren")
    table[0].do("begin")
    page = devices.new(table[0], viewport=LAPTOP)
    click(voice(page, "Speak as Wren"))
    box(page).fill("Wait for me.")
    address = page.url
    page.goto("about:blank")
    table.play(until=lambda seen: len(table[0].entries("scene-ended")) == 2)
    table[2].do("invite", guest=["s1"])
    page.goto(address)
    expect(page.locator(".begun")).to_contain_text("You began this as “Speak as Wren”")
    expect(page.locator(".composer :checked")).to_have_count(0)
    press(page, "Add")
    expect(page.locator("#trouble")).to_contain_text("until you give it a voice")
    click(voice(page, "Think"))
    add(page)
    assert last(table[0]) == ("thought", "Wait for me.")


def test_a_new_part_brings_its_voice_unless_a_line_is_half_written(server, devices):
    table = stage(server, written_scene())
    idle, writing = devices.new(table[2]), devices.new(table[3])
    box(writing).fill("The lamps")
    for seat, name in (("s3", "the ferryman"), ("s4", "a gull")):
        table[0].do("cast-new", name=name, actor=[seat])
    expect(voice(idle, "Speak as the ferryman")).to_be_checked()
    expect(voice(writing, "Speak as a gull")).to_be_attached()
    expect(voice(writing, "Narrate")).to_be_checked()


def test_an_author_changes_a_lines_voice_and_corrects_the_jokers_note(server, devices):
    game = reach("in-my-shadow", 3, offered("read-note", "s2"), mode="written")
    table = stage(server, game)
    table[1].do("read-note", note="Feed the cta.")
    table[1].do("say", voice=["narration"], text="She never liked cats.")
    page = devices.new(table[1], viewport=LAPTOP)

    def change(words):
        click(page.locator("#feed > *", has_text=words).get_by_role("link"))

    change("never liked")
    box(page).fill("I never liked cats.")
    press(page, "Out of character")
    expect(page.locator("#talk")).to_contain_text("I never liked")
    change("Feed the cta.")
    box(page).fill("Feed the *cat*.")
    press(page, "Correct my line")
    expect(page.locator("#feed em")).to_have_text("cat")


def test_speech_has_one_pair_of_quotation_marks_and_only_stars_are_markup(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[1])
    before = "words => getComputedStyle(words, '::before').content"
    write(page, '"Go," she said.')
    assert page.locator("#feed .words").last.evaluate(before) == "none"
    typed = "**Go** <b>now</b> _now_"
    write(page, typed)
    words = page.locator("#feed .words").last
    assert words.evaluate(before) == "open-quote"
    assert words.inner_html() == "<strong>Go</strong> &lt;b&gt;now&lt;/b&gt; _now_"
    assert last(table[1]) == ("speech", typed)


def test_a_correction_outlasts_a_reload_but_not_a_strike(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[1], "/entry?entry=mine")
    line = table[1].entries("thought")[-1]
    box(page).fill(f"{line['text']} Or so I hope.")
    page.reload()
    expect(box(page)).to_have_value(f"{line['text']} Or so I hope.")
    follow(page, "Back to the table")
    live(page)
    with page.expect_response(lambda answer: answer.status == 404):
        table[2].do("strike", entry=line["id"])
    kept = "() => JSON.stringify(localStorage)"
    for _ in range(50):
        if "talking" not in page.evaluate(kept):
            break
        page.wait_for_timeout(50)
    assert "talking" not in page.evaluate(kept)


def test_a_draft_that_is_sent_from_a_second_tab_leaves_the_first(server, devices):
    table = stage(server, written_scene())
    first = devices.new(table[1])
    click(voice(first, "Think"))
    box(first).fill("Once only.")
    second = first.context.new_page()
    second.goto(first.url)
    expect(box(second)).to_have_value("Once only.")
    add(second)
    expect(box(first)).to_be_empty()
    assert last(table[1]) == ("thought", "Once only.")


def test_the_chosen_voice_is_on_show_however_many_there_are(server, devices):
    page = devices.new(stage(server, written_scene())[1])
    press(page, "Enter as the Main Character")
    expect(voice(page, "Speak as Ingrid")).to_be_attached()
    click(voice(page, "Reveal a secret"))
    box(page).fill("The boat is sold.")
    page.reload()
    expect(page.locator(".composer :checked")).to_be_in_viewport(ratio=0.95)


def test_the_box_grows_and_takes_a_long_post(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[1])
    height = box(page).bounding_box()["height"]
    post = "\n\n".join(["🌧" * 398] * 50) + ".."
    box(page).fill(post)
    assert box(page).bounding_box()["height"] > 3 * height
    add(page)
    assert (len(post), last(table[1])) == (20_000, ("speech", post))
    assert box(page).bounding_box()["height"] == height


def test_across_reloads_too_a_line_is_sent_in_the_voice_on_show_or_not_at_all(tmp_path, devices):
    random, outcomes = Random(1), set()
    with Server(tmp_path / "gloaming.sqlite3", pause_seconds=0) as server:
        table = Table(server.url, "shade", 8, mode="written")
        table[0].do("begin")
        page = devices.new(table[0], viewport=LAPTOP)

        def director():
            return table.seat(table[0].look()["waiting_for"][0])

        def next_scene():
            director().do("end-scene")
            director().do("invite", guest=["s1"])

        def pause():
            live(page, table[1].do("pause")["revision"])
            table[1].do("resume")

        def undo():
            seat = director()
            seat.do("end-scene")
            seat.do("undo-step" if seat.offer("undo-step") else "undo")

        rounds = [[next_scene] * ends + [pause, undo, page.reload] for ends in (0, 1, 2, 1, 0)]
        for number, happenings in enumerate(rounds):
            chips = page.locator(".composer .chips label:not(.late) input")
            click(chips.nth(random.randrange(chips.count())))
            begun = page.locator(".composer :checked").get_attribute("value")
            box(page).fill(f"Line {number}")
            for happen in random.sample(happenings, len(happenings)):
                happen()
            live(page, table[0].look()["revision"])
            read_the_limits(page)
            if page.locator(".composer :checked").count():
                assert page.locator(".composer :checked").get_attribute("value") == begun
                add(page)
                assert last(table[0]) == (begun.split("/")[1].split(":")[0], f"Line {number}")
                outcomes.add("sent")
            else:
                expect(page.locator(".begun")).to_contain_text("You began this as")
                expect(box(page)).to_have_value(f"Line {number}")
                outcomes.add("handed back")
    assert outcomes == {"sent", "handed back"}


def test_a_ghost_that_sits_down_has_its_last_words_added_first(server, devices):
    game = haunted(mode="written")
    manifest(game, "s1")
    table = stage(server, game)
    page = devices.new(table[0])
    go_on(page)
    box(page).fill("The latch falls.")
    tap(page, page.get_by_role("button", name="Sit down"))
    expect(page.locator("#moves")).not_to_contain_text("Sit down")
    assert last(table[0]) == ("manifestation", "The latch falls.")


def test_after_the_end_a_shared_device_can_still_choose_who_talks(server, devices):
    game = written_scene()
    game.play("s1", "end")
    game.agree()
    table = stage(server, game, together=("s1", "s2"))
    page = devices.new(table[0])
    go_on(page)
    open_drawer(page, "Talk")
    click(page.locator("#talking").get_by_role("link", name="Choose who is writing"))
    follow(page, "I am Ben")
    remark(page, "I am all right.")
    assert last(table[1]) == ("talk", "I am all right.")
