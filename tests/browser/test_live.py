"""How a page follows its table while its socket is slow to open."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.people import revision
from tests.support.api import Table
from tests.support.browser import live
from tests.support.stalling import stalling

POLL = re.compile(r"/live\?")
FOLLOW = """async page => {
  const main = document.querySelector("script[src$='/main.js']").src;
  (await import(new URL("live.js", main))).follow(page);
}"""


@pytest.fixture
def relay(server):
    with stalling(server) as running:
        yield running


@pytest.fixture
def table(server, relay):
    table = Table(server.url, "shade")
    table[2].url = relay.url
    return table


def until(page, check):
    """Like `eventually`, but Playwright's handlers run meanwhile."""
    for _ in range(1500):
        if check():
            return
        page.wait_for_timeout(10)
    raise AssertionError("It never happened")


def query(address):
    return parse_qs(urlsplit(address).query)


def test_a_pause_arrives_while_the_socket_is_still_connecting(devices, relay, table):
    page = devices.new(table[2])
    table[0].do("pause")
    expect(page.locator(".waiting[data-state=paused]")).to_be_visible()
    assert len(relay.upgrades) == 1


def test_a_poll_that_the_socket_has_overtaken_is_not_shown(devices, relay, table):
    page, held = devices.new(table[2]), []
    page.route(POLL, lambda route: held.append((route, route.fetch())))
    until(page, lambda: held)
    relay.let_through.set()
    latest = table[0].do("pause")["revision"]
    live(page, latest)
    route, answer = held[0]
    route.fulfill(response=answer)
    page.evaluate("fetch('/healthz').then(answer => answer.text())")
    assert revision(page) == latest


def test_a_poll_answered_by_a_server_that_is_behind_is_not_shown(devices, table):
    page, answered = devices.new(table[2]), []
    old = page.request.get(table[2].url + page.locator("body").get_attribute("data-live"))
    latest = table[0].do("pause")["revision"]
    live(page, latest)
    page.route(POLL, lambda route: answered.append(route.fulfill(response=old)))
    until(page, lambda: len(answered) == 2)  # The second is sent once the first is dealt with.
    assert revision(page) == latest


def test_following_another_page_asks_for_its_whole_screen_by_socket(devices, relay, table):
    relay.let_through.set()
    page = devices.new(table[2])
    with page.expect_websocket() as opened:
        page.evaluate(FOLLOW, "table")
    assert query(opened.value.url)["page"] == ["table"]
    assert "revision" not in query(opened.value.url)


def test_following_another_page_polls_for_it_too(devices, table):
    page = devices.new(table[2])
    with page.expect_response(lambda answer: query(answer.url).get("page") == ["table"]) as polled:
        page.evaluate(FOLLOW, "table")
    assert polled.value.json()["whole"]


def test_a_socket_that_is_tried_again_still_asks_for_the_whole_screen(server, devices):
    page, asked = devices.new(), []

    def first_only(socket):
        asked.append(query(socket.url))
        socket.connect_to_server() if len(asked) == 1 else socket.close()

    table = Table(server.url, "shade")
    page.route_web_socket(POLL, first_only)
    page.route(POLL, lambda route: route.abort())
    page.context.add_cookies([{"name": "gloaming", "value": table[0].token, "url": server.url}])
    page.goto(f"{server.url}/t/{table.code}")
    live(page)
    page.evaluate(FOLLOW, "table")
    until(page, lambda: len(asked) >= 3)
    assert ["revision" in each for each in asked[:3]] == [True, False, False]
