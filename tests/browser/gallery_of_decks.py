"""The gallery's screens of games that are made from a sheet."""

from tests.browser.steps import opens_the_hand, taps
from tests.support.api import Table, http
from tests.support.positions import at_step
from tests.support.staging import stage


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
