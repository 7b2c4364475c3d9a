"""Playing as a person does: by reading the page, and pressing what it asks for."""

from playwright.sync_api import expect

from tests.support.api import NAMES
from tests.support.browser import live, press

WANTED = "main :is(button.primary, button.strong, .backs button, .faces button)"
"""Whatever the page puts forward as this player's move."""


def revision(page):
    return page.evaluate("Number(document.body.dataset.revision)")


def gather(devices, site, title, players, mode="Aloud", options=None, **device):
    """Open a table from the front page, and have everyone follow the invitation."""
    host = devices.new(**device)
    host.goto(site)
    host.get_by_role("link", name=f"Play {title}").click()
    host.get_by_label("Your name").fill(NAMES[0])
    host.get_by_role("radio", name=mode).check()
    for label, value in (options or {}).items():
        host.get_by_text("Options", exact=True).click()
        host.get_by_label(label).select_option(value)
    press(host, "open a table")
    invitation = host.locator(".address").inner_text()

    pages = [host]
    for name in NAMES[1:players]:
        pages.append(page := devices.new(**device))
        page.goto(invitation)
        page.get_by_role("textbox", name="Your name", exact=True).fill(name)
        press(page, "take a seat")
        expect(page.locator(".order")).to_contain_text(name)
    return pages


def tap(page, control):
    """Press something, and wait until its move has come back to the screen."""
    live(page)
    before = revision(page)
    control.click()
    live(page, before + 1)


def choose_a_card(page):
    cards = page.locator("#b-hand form:has(.primary) input[type=radio]")
    if cards.count():
        cards.first.check()


def take_turn(page):
    choose_a_card(page)
    tap(page, page.locator(WANTED).first)


def awaited(pages):
    """Let every screen catch up, and give the first whose player is awaited, if any is."""
    latest = max(map(revision, pages))
    for page in pages:
        live(page, latest)
    return next(
        (page for page in pages if page.locator(".waiting[data-state=yours]").count()), None
    )


def play_to_the_end(pages, before_each=lambda page: None, turn=take_turn):
    for page in pages:
        live(page)
    for _ in range(1000):
        page = awaited(pages)
        if page is None:
            break
        before_each(page)
        if page := awaited(pages):
            turn(page)
    for page in pages:
        expect(page.get_by_role("heading", name="The end")).to_be_visible()


def start(pages):
    awaited(pages)
    tap(pages[0], pages[0].get_by_role("button", name="Start the game"))


def write(page, text, voice=None):
    if voice:
        page.get_by_role("radio", name=voice).first.check()
    page.get_by_label("Your words").fill(text)
    tap(page, page.get_by_role("button", name="Add", exact=True))


def fetch(page, link):
    """Follow a link as this browser, and give the bytes."""
    address = page.get_by_role("link", name=link, exact=True).evaluate("link => link.href")
    answer = page.request.get(address)
    assert answer.ok, answer.text()
    return answer.body()
