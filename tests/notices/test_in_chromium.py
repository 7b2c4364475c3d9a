import json

import pytest
from playwright.sync_api import expect

from tests.notices.helpers import next_turn, public_key, turns
from tests.notices.mock_receivers import Phone, slack
from tests.support.browser import HOME_NETWORK, chromium, press
from tests.support.server import eventually

# Chromium's own push service is on the internet, so its subscription is one on loopback instead.
_SUBSCRIBING = """
PushManager.prototype.subscribe = async (options) => {
  sessionStorage.given = options.applicationServerKey;
  return %s;
};
PushManager.prototype.getSubscription = async () => (sessionStorage.given ? {} : null);
"""
_SCOPE = "navigator.serviceWorker.ready.then((worker) => worker.scope)"
_SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, tag }) => [title, tag]);
}"""
_CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url.split("/").pop());
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium(whole=True) as running:
        yield running


def test_one_tap_turns_notices_on_and_the_worker_shows_the_push(site, receiver, devices):
    table, phone = turns(site), Phone(receiver)
    page = devices.new(table[1], "/notices", permissions=["notifications"])
    page.add_init_script(_SUBSCRIBING % json.dumps(phone.subscription))
    page.reload()
    press(page, "Tell me on this device")
    expect(page.locator("[data-when=on]")).to_be_visible()
    assert page.evaluate("sessionStorage.given") == public_key(table[1])

    next_turn(table)
    tools, workers = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate(_SCOPE) and workers)
    push = {"origin": site.url, "registrationId": workers[0]["registrationId"]}
    message = phone.read(phone.wait())
    tools.send("ServiceWorker.deliverPushMessage", {**push, "data": json.dumps(message)})
    page.wait_for_timeout(300)  # Chromium forgets a notification that is listed while it appears.
    shown = eventually(lambda: page.evaluate(_SHOWN))
    assert shown == [[message["title"], f"t/{table.code}"]]

    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.locator("[data-when=lost]")).to_be_visible()
    press(page, "Stop telling me")
    expect(page.locator("[data-when=ready]")).to_be_visible()


def test_the_site_installs_under_its_prefix_and_keeps_only_help_for_offline(site, devices):
    table = turns(site)
    page = devices.new(table[0], "/notices", permissions=["notifications"])
    tools = page.context.new_cdp_session(page)
    found = tools.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["scope"]) == ([], f"{site.url}/")
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert page.evaluate(_SCOPE) == f"{site.url}/"

    page.goto(f"{site.url}/t/{table.code}")
    assert page.evaluate(_CACHED) == ["help?offline=1", "site.css", "icon.svg"]
    site.kill()
    try:
        tools.send("Network.clearBrowserCache")
        page.reload()
        expect(page.get_by_text("Gloaming cannot be reached just now.")).to_be_visible()
        expect(page.locator("main").get_by_role("link", name="988")).to_be_visible()
        expect(page.locator("html")).to_have_css("background-color", "rgb(21, 21, 26)")
    finally:
        site.start()


def test_on_plain_http_the_page_says_why_there_is_no_push(site, devices):
    ana = turns(site)[0]
    ana.url = site.url.replace("127.0.0.1", HOME_NETWORK)
    page = devices.new(ana, "/notices")
    expect(page.locator("[data-when=insecure]")).to_be_visible()
    expect(page.get_by_role("button", name="Tell me on this device")).to_be_hidden()


def test_the_chat_is_set_and_removed_without_javascript(site, receiver, devices):
    table, chat = turns(site), slack(receiver)
    page = devices.new(table[0], "/notices", java_script_enabled=False)
    field = page.get_by_label("webhook address")
    field.fill(receiver.url)
    press(page, "Send notices there")
    expect(page.locator("form .problem")).to_be_visible()
    expect(field).to_have_value(receiver.url)

    field.fill(f" {chat.address} ")
    press(page, "Send notices there")
    expect(page.locator("button[name=off]")).to_be_visible()
    press(page, "Stop notices to the chat")
    expect(page.locator("button[name=off]")).to_have_count(0)
    expect(field).to_be_visible()
