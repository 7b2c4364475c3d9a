"""Passing an invitation on, and taking a shared screen to the next table."""

import re

from playwright.sync_api import expect

from tests.browser.layout import FAULTS
from tests.browser.people import open_drawer
from tests.support.api import Table
from tests.support.browser import click, live, press, skip_ahead
from tests.support.own_decks import CAPTAIN

TV = {"width": 960, "height": 540}
# Chromium on Linux has no share sheet.
SHEET = """
window.shared = [];
navigator.share = async (data) => {
  shared.push(data);
  if (window.failure) throw new DOMException('', window.failure);
};
"""


def with_a_sheet(devices, seat, **options):
    page = devices.new(seat, permissions=["clipboard-read", "clipboard-write"], **options)
    page.add_init_script(SHEET)
    page.reload()
    live(page)
    return page


def test_a_phone_shares_the_link_alone_and_copies_it_if_the_sheet_fails(server, devices):
    table = Table(server.url, "shade", 1, start=False)
    link = f"{server.url}/t/{table.code}"
    page = with_a_sheet(devices, table[0], has_touch=True, is_mobile=True)
    page.evaluate("navigator.clipboard.writeText('Something else')")
    for failure in ("", "AbortError"):
        page.evaluate("name => { window.failure = name }", failure)
        press(page, "Share invitation")
    assert page.evaluate("shared") == [{"url": link}] * 2
    assert page.evaluate("navigator.clipboard.readText()") == "Something else"
    expect(page.locator(".share button:visible")).to_have_text(["Share invitation"])

    page.evaluate("window.failure = 'NotAllowedError'")
    press(page, "Share invitation")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_a_laptop_copies_an_invitation_that_arrives_after_the_page(server, devices):
    table = Table(server.url, "prompt-deck")
    page = with_a_sheet(devices, table[0])
    open_drawer(page, "Table")
    press(page, "Copy invitation")
    expect(page.locator(".share button:visible")).to_have_text(["Copied"])
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}/t/{table.code}"


def test_shared_screens_are_led_to_the_next_table(server, devices):
    table = Table(server.url, "prompt-deck")
    table[0].do("end")
    table.agree()
    tv, own = devices.new(viewport=TV), devices.new(table[1], "/screen", viewport=TV)
    tv.goto(table[0].do("watch-link")["link"])
    live(tv)
    code = table[0].do("again")["sequel"]

    box = tv.get_by_label("The new table’s code")
    expect(box).to_be_visible()
    skip_ahead(tv)
    assert tv.evaluate(FAULTS) == []
    assert code not in tv.content()
    box.fill(code)
    press(tv, "Go on")
    expect(tv.get_by_role("button", name="Ask to be the shared screen")).to_be_visible()
    assert tv.url == f"{server.url}/t/{code}"

    click(own.get_by_role("link", name="Show the new table here"))
    expect(own).to_have_url(f"{server.url}/t/{code}/screen")


def test_an_open_lobby_becomes_the_new_decks_game_and_keeps_a_half_typed_line(server, devices):
    table = Table(server.url, "prompt-deck", 3, start=False)
    idle, typing = devices.new(table[1]), devices.new(table[2])
    accent = "getComputedStyle(document.querySelector('#heading h1')).color"
    before = idle.evaluate(accent)
    open_drawer(typing, "Safety")
    line = typing.locator("#safety [data-unsigned] [name^='text.']").first
    line.evaluate("field => { field.value = 'Spiders' }")

    revision = table[0].request("PUT", "/deck", content=CAPTAIN).json()["revision"]
    expect(idle).to_have_title(re.compile("For the Captain$"))
    live(idle, revision)
    expect(idle.locator("#lobby").get_by_text("Drowning and mutiny")).to_be_in_viewport(ratio=1)
    assert idle.evaluate(accent) != before

    live(typing, revision)
    expect(line).to_have_value("Spiders")
    open_drawer(typing, "Rules")
    expect(typing).to_have_title(re.compile("For the Captain$"))
