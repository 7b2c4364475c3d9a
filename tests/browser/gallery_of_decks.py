"""The gallery's screens of games that are made from a sheet."""

from gloaming.sheets import in_language, read_deck
from gloaming.table.actions import lobby
from gloaming.testing.rehearsal import Rehearsal
from tests.browser.wording import on
from tests.games.prompt_deck.sheets import SHEET, TEMPLATES
from tests.support.api import Table, http
from tests.support.browser import click
from tests.support.staging import stage


def at_step(name, kind, **how):
    """Stop at the first step of a kind, in a template that is in the table's language."""
    game = Rehearsal("prompt-deck", 4, start=False, **how)
    deck = read_deck(in_language(TEMPLATES[name], game.table.language), SHEET)
    game.amend(lambda draft: lobby.use_deck(draft, "s1", deck))
    game.play("s1", "start")
    while game.state.step(game.table.circle).kind != kind:
        seat = game.awaited[0]
        [offer] = (each for each in game.offers(seat) if each.required)
        game.play(seat, offer.action)
    return game


def taps(text):
    return lambda page: click(page.get_by_text(on(page, text)).locator("visible=true").first)


def opens_the_hand(page):
    click(page.locator(".peek a"))


def screens(server):
    [ana] = Table(server.url, "prompt-deck", 1, start=False).seats
    address = f"{server.url}/t/{ana.table.code}/cards/templates/secret-roles"
    assert http.post(address, headers={"cookie": f"gloaming={ana.token}"}).is_redirect
    yield "cards-with-secrets", ana, "cards", taps("Start from a template")
    table = stage(server, at_step("secret-roles", "deal"))
    table[1].do("look")
    yield "secret-dealt", table[0], ""
    yield "secret-seen", table[1], ""
    game = at_step("secret-roles", "everyone", mode="written")
    yield "everyone-writes", stage(server, game)[int(game.state.holder[1:]) - 1], ""
    game = at_step("secret-roles", "choose")
    table, chooser = stage(server, game), int(game.state.holder[1:]) - 1
    yield "secret-choosing", table[chooser], ""
    yield "secret-hand", table[chooser - 1], "", opens_the_hand
    yield (
        "secret-revealing",
        table[chooser - 1],
        "",
        opens_the_hand,
        taps("Reveal a secret"),
    )

    def reveals(page):
        [first, *_] = table[1].offer("reveal")["fields"][0]["choices"]
        table[1].do("reveal", card=[first["value"]])
        page.locator("[data-showing=large] .go-on").wait_for()

    yield "secret-revealed", table[0], "", reveals
    yield "secret-screen", table[0], "screen"
    game = at_step("parts", "assemble")
    yield "assembled", stage(server, game)[int(game.state.holder[1:]) - 1], ""
