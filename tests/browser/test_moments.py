"""The events that matter are each shown once, in order, on every device."""

from playwright.sync_api import expect

from tests.browser.people import GO_ON, follow, go_on, open_drawer
from tests.games.shade.playing import haunted
from tests.support.api import Table
from tests.support.browser import click, live, press
from tests.support.positions import offered
from tests.support.staging import reach, stage


def showing(page):
    return page.locator("#moments > [data-showing]")


def before_a_round_of_draws(server):
    """Give a table at which the next move ends a stage, and every draw is made by itself."""
    table = Table(server.url, "shade", 4)
    for seat in table.seats:
        seat.do("prefer", on=["yes"])
    table[0].do("begin")
    for place, seat in enumerate(table.seats):
        seat.do("invite", guest=[table[place - 1].id])
        if place < 3:
            seat.do("end-scene")
    return table


def test_a_round_of_draws_in_one_step_is_shown_draw_by_draw(server, devices):
    table = before_a_round_of_draws(server)
    page = devices.new(table[0])
    live(page, table[3].do("end-scene")["revision"])
    leads = []
    while page.locator(GO_ON).count():
        leads += showing(page).locator(".with-card .lead").all_text_contents()
        click(page.locator(GO_ON))
    names = {seat.id: seat.name for seat in table.seats}
    draws = table[0].entries("card-drawn")
    assert len(leads) == len(draws) >= 1
    assert [lead.split()[0] for lead in leads] == [names[each["seat"]] for each in draws]


def test_nothing_is_told_until_the_card_has_turned(server, devices):
    table = stage(server, reach("shade", 3, offered("draw")))
    page = devices.new(table[1], reduced_motion="no-preference")
    session = page.context.new_cdp_session(page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    live(page, table[0].do("draw", card=["1"])["revision"])
    at = """time => {
      for (const each of document.getAnimations()) each.currentTime = time;
      const news = getComputedStyle(document.querySelector('[data-showing] .news'));
      const covered = ['.seat', '.middle', '.dock', '.waiting'].filter(each => {
        const {x, y, width, height} = document.querySelector(each).getBoundingClientRect();
        const found = document.elementFromPoint(x + width / 2, y + height / 2);
        return !found.closest(each) || getComputedStyle(found).visibility === 'hidden';
      });
      return [news.opacity, covered.length];
    }"""
    assert page.evaluate(at, 500) == ["0", 4]
    assert page.evaluate(at, 5000) == ["1", 4]


def test_a_moment_stays_through_a_reload_until_it_is_read_and_never_comes_again(server, devices):
    table = Table(server.url, "shade")
    page, other = devices.new(table[1]), devices.new(table[2])
    live(page, table[0].do("begin")["revision"])
    page.reload()
    live(page)
    assert go_on(page) == ["Childhood"]
    page.reload()
    live(page)
    assert go_on(page) == []
    expect(showing(other)).to_contain_text("Childhood")
    assert table[0].offer("end-scene")


def test_a_moment_reaches_a_player_with_a_drawer_or_a_sheet_open(server, devices):
    table = Table(server.url, "shade")
    reading, peeking = devices.new(table[1]), devices.new(table[2])
    open_drawer(reading, "Rules")
    follow(peeking, "Ana")
    table[0].do("begin")
    for page in (reading, peeking):
        page.locator(GO_ON).click()
    expect(reading.get_by_role("region", name="Rules")).to_be_visible()


def test_a_small_moment_carries_the_whole_message_and_stops_nothing(server, devices):
    table = stage(server, haunted(3))
    director, reading = devices.new(table[1]), devices.new(table[2])
    open_drawer(reading, "People")
    table[0].do("bring-extra", role="her mother")
    for page in (director, reading):
        expect(showing(page)).to_contain_text("brings in a living person her mother")
        expect(showing(page).locator(".words")).to_be_in_viewport(ratio=1)
    director.get_by_role("button", name="End the scene").click(trial=True)
    # Taps pass through it, so it must be made to take them to see that it is on top.
    words = showing(reading).locator(".words")
    words.evaluate("words => { words.style.pointerEvents = 'auto' }")
    words.click(trial=True)


def test_a_pause_cuts_through_a_moment_which_then_begins_again(server, devices):
    table = Table(server.url, "shade")
    page = devices.new(table[1])
    live(page, table[0].do("begin")["revision"])
    press(page, "Pause")
    expect(page.get_by_role("heading", name="The table is paused")).to_be_visible()
    expect(showing(page)).to_have_count(0)
    press(page, "resume")
    expect(showing(page)).to_contain_text("Childhood")


def test_a_small_moment_that_a_pause_cuts_short_comes_again(server, devices):
    table = stage(server, haunted(3))
    page = devices.new(table[1])
    page.clock.set_fixed_time(0)
    live(page, table[0].do("bring-extra", role="her mother")["revision"])
    live(page, table[2].do("pause")["revision"])
    expect(showing(page)).to_have_count(0)
    table[2].do("resume")
    expect(showing(page)).to_contain_text("her mother")


def test_an_unread_moment_outstays_any_number_of_lines_and_keeps_its_place(server, devices):
    table = Table(server.url, "shade")
    page = devices.new(table[1])
    live(page, table[0].do("begin")["revision"])
    for _ in range(45):
        table[0].do("say", text="And then")
    seen = table.play(until=lambda seen: table[0].entries("card-drawn"))
    live(page, seen["revision"])
    first, *later = go_on(page)
    assert (first, bool(later)) == ("Childhood", True)
    expect(page.locator("[data-withdrawn]")).to_have_count(0)


def test_a_strike_takes_its_words_out_of_a_moment(server, devices):
    table = stage(server, haunted(3))
    page = devices.new(table[1])
    table[0].do("bring-extra", role="her mother")
    expect(showing(page)).to_contain_text("her mother")
    table[2].do("strike", entry=table[0].entries("extra-brought-in")[0]["id"])
    expect(page.locator("body")).not_to_contain_text("her mother")


def test_a_tv_goes_on_by_itself_and_asks_to_stay_awake(server, devices):
    table = Table(server.url, "shade")
    tv = devices.new(table[1], "/screen", viewport={"width": 960, "height": 540})
    tv.clock.install()
    tv.add_init_script("navigator.wakeLock.request = async kind => { window.asked = kind }")
    tv.reload()
    live(tv)
    assert tv.evaluate("asked") == "screen"
    table[0].do("begin")
    expect(showing(tv)).to_contain_text("Childhood")
    tv.clock.fast_forward(9000)
    expect(showing(tv)).to_have_count(0)


def test_a_tv_goes_on_sooner_while_other_moments_wait(server, devices):
    table = Table(server.url, "shade")
    tv = devices.new(table[1], "/screen", viewport={"width": 960, "height": 540})
    tv.clock.install()
    tv.reload()
    live(tv)
    tv.clock.pause_at(tv.evaluate("Date.now() / 1000") + 1)
    seen = table.play(until=lambda seen: seen["view"]["heading"].endswith("in adolescence"))
    live(tv, seen["revision"])
    expect(showing(tv)).to_contain_text("Childhood")
    tv.clock.run_for(5100)
    expect(showing(tv)).to_contain_text("draws from")


def test_a_phone_that_slept_is_brought_up_to_the_latest_moment(server, devices):
    table = Table(server.url, "shade", 5)
    page = devices.new(table[1])
    page.goto("about:blank")
    seen = table.play(until=lambda seen: table[1].offer("set-epilogue"))
    page.goto(f"{server.url}/t/{table.code}")
    live(page, seen["revision"])
    assert go_on(page)[-1] == "An epilogue for Ben’s character"


def test_a_refused_trade_is_told_in_the_middle(server, devices):
    table = Table(server.url, "in-my-shadow")
    page = devices.new(table[0])
    table[0].do("ask-trade", count=["1"])
    for seat in table.seats[1:]:
        seat.do("vote-trade", answer=["no"])
    expect(showing(page)).to_contain_text("trade")
    expect(showing(page).locator(".title")).to_be_in_viewport(ratio=1)


def test_an_epilogue_shows_that_life_and_the_end_shows_the_lives_before_the_book(server, devices):
    table = stage(server, reach("shade", 3, offered("set-epilogue")))
    page = devices.new(table[1])
    expect(page.get_by_role("heading", name="Ana’s life")).to_be_attached()
    expect(page.locator("#b-then .written").first).to_be_in_viewport()
    expect(page.locator("#b-hand")).to_have_count(0)
    live(page, table.play()["revision"])
    go_on(page)
    expect(page.locator("#stage > :nth-last-child(2) h2")).to_have_text("Your book")
    expect(page.locator("#b-lives svg").first).to_be_in_viewport()
