"""The gallery's screens of games that are made from a sheet."""

from gloaming.testing.rehearsal import Rehearsal
from tests.games.prompt_deck.sheets import TEMPLATES, template
from tests.support.api import Table
from tests.support.browser import click
from tests.support.staging import stage


def at_step(name, kind, players=4):
    game = Rehearsal("prompt-deck", players, deck=template(name))
    while game.state.step(game.table.circle).kind != kind:
        seat = game.awaited[0]
        [offer] = (each for each in game.offers(seat) if each.required)
        game.play(seat, offer.action)
    return game


def taps(text):
    return lambda page: click(page.get_by_text(text).locator("visible=true").first)


def screens(server):
    [ana] = Table(server.url, "prompt-deck", 1, start=False).seats
    ana.request("PUT", "/deck", content=TEMPLATES["secret-roles"].read_bytes()).raise_for_status()
    yield "cards-with-secrets", ana, "cards"
    table = stage(server, at_step("secret-roles", "deal"))
    yield "secret-dealt", table[0], ""
    game = at_step("secret-roles", "choose")
    table, chooser = stage(server, game), int(game.state.holder[1:]) - 1
    yield "secret-choosing", table[chooser], ""
    yield "secret-hand", table[chooser - 1], "", taps("Your secret cards")
    yield (
        "secret-revealing",
        table[chooser - 1],
        "",
        taps("Your secret cards"),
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
