"""A game with secret roles, made only from a sheet, from the upload to the end."""

from playwright.sync_api import expect

from tests.browser.people import awaited, follow, gather, go_on, play_to_the_end, start, tap
from tests.games.prompt_deck.sheets import SHEET, TEMPLATES, template
from tests.support.browser import click, live, press

DECK = template("secret-roles")
SECRET_PILES = {pile.number for pile in SHEET.piles(DECK) if pile.secret}
SECRETS = {card.bottom[:40]: card.top for card in DECK.cards if card.pile in SECRET_PILES}


def listen(page):
    """Give a list that fills with every frame, page and answer that a device is sent."""
    sent = []

    def keep(answer):
        if answer.ok and answer.request.resource_type in ("document", "fetch"):
            sent.append(answer.text())

    page.on("websocket", lambda socket: socket.on("framereceived", sent.append))
    page.on("requestfinished", lambda request: keep(request.response()))
    page.reload()
    live(page)
    return sent


def roles_in(sent):
    text = "".join(sent)
    return {role for words, role in SECRETS.items() if words in text or role in text}


def take_turn(page):
    go_on(page)
    if page.locator("#stage [type=radio]").count():
        click(page.locator("#stage label").last)
    tap(page, page.locator(".dock button.primary"))


def test_no_device_is_sent_anothers_secret_until_it_is_revealed(server, devices):
    ana, *_ = pages = gather(devices, server.url, "Prompt Deck", 3)
    table, tv = ana.url, devices.new()
    tv.context.add_cookies(pages[1].context.cookies())
    tv.goto(f"{table}/screen")
    sent = [listen(page) for page in (*pages, tv)]

    ana.goto(f"{table}/cards")
    click(ana.get_by_text("Bring your own cards"))
    ana.locator("[type=file]").set_input_files(TEMPLATES["secret-roles"])
    press(ana, "Use these cards")
    expect(ana.get_by_role("heading", level=1)).to_have_text("Who Rang the Bell?")
    ana.goto(table)
    live(ana)
    start(pages)

    while "reveal your secret now" not in awaited(pages).locator("#stage").inner_text():
        take_turn(awaited(pages))
    *held, [] = map(roles_in, sent)
    assert sorted(map(sorted, held)) == [["The Leaver"], ["The Ringer"], ["The Witness"]]

    follow(ana, "Your secret cards")
    follow(ana, "Reveal a secret")
    click(ana.locator("[data-open] label").last)
    tap(ana, ana.get_by_role("button", name="Reveal a secret"))
    play_to_the_end(pages, turn=take_turn)
    expect(tv.get_by_role("heading", name="The end", include_hidden=True)).to_be_attached()
    assert [*map(roles_in, sent)] == [held[0] | own for own in (*held, set())]
    book = ana.request.get(f"{table}/story.md").text()
    assert roles_in([book]) == held[0]
