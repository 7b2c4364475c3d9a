"""What is done on a page, once it is open, to reach one of the gallery's screens."""

from playwright.sync_api import expect

from tests.browser.wording import on
from tests.support.browser import click, live, press


def follows(text):
    """A step in which the link with this text is followed."""
    return lambda page: click(page.get_by_role("link", name=on(page, text)).first)


def taps_person(name):
    return lambda page: click(page.get_by_role("link", name=name).first)


def makes_a_link(page):
    with page.expect_navigation():
        page.get_by_role(
            "button", name=on(page, "Make a link for a screen or a spectator")
        ).first.click()


def watches(seat, action, **values):
    """A step in which a move is made while the page is open, so that its moment is shown."""

    def step(page):
        live(page, seat.do(action, **values)["revision"])
        expect(page.locator("[data-showing] > .moment")).to_be_visible()

    return step


def sees_the_last_card(page):
    """A server shuffles afresh, so a chosen card cannot be drawn while the page is open."""
    turned = page.locator("#moments > :has(.with-card)").last
    turned.evaluate("piece => { piece.dataset.showing = 'large' }")


def chooses_a_person(page):
    click(page.locator("#hand label:has(.known) input").first)


def catches_up(page):
    while page.locator("[data-showing=large]").count():
        page.locator("[data-showing] .go-on").evaluate("button => button.click()")
    page.evaluate("document.activeElement.blur()")


def presses(name):
    def step(page):
        with page.expect_navigation():
            press(page, on(page, name))

    return step


def types_the_name(name):
    def step(page):
        page.get_by_label(on(page, "Your name"), exact=True).fill(name)
        presses("I have read the note: take a seat")(page)

    return step


def opens(*folds):
    def step(page):
        for fold in folds:
            click(page.locator("summary", has_text=on(page, fold)).first)

    return step


def ask_to_lift(seat):
    seat.do("lift", limit=[seat.offer("lift")["fields"][0]["choices"][0]["value"]])


def taps(text):
    return lambda page: click(page.get_by_text(on(page, text)).locator("visible=true").first)


def opens_the_hand(page):
    click(page.locator(".peek a"))
