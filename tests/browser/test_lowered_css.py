"""Chromium has nesting and `light-dark()`, so it can say what the lowered CSS must come to."""

import pytest

from gloaming.cards.theme import HUES, hex_colour
from gloaming.web.css import flatten, lower_light_dark
from tests.compat.css_features import css_uses
from tests.compat.floor import above_the_floor
from tests.support.api import Table

BASE = """
html { color-scheme: dark light; --accent: light-dark(#111, #eee) }
html.dark { color-scheme: dark }
html.light { color-scheme: light }
* { outline-color: var(--accent) }
"""
AFTER = ".game-b { color: light-dark(navy, pink) } p.x { border-top-color: teal }"
BODY = """
<p class="x">outside</p>
<article class="game-a x"><p class="x"><b>one</b></p><p id="y"><i>two</i></p></article>
<article class="game-b"><p>three</p></article>
"""
STYLES = """() => [...document.querySelectorAll("html, body *")].flatMap((element) =>
  [null, "::before"].map((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    const names = ["color", "outlineColor", "borderTopColor", "backgroundImage", "content"];
    return names.map((name) => style[name]);
  }))"""

THEMES = [
    "& { --accent: light-dark(#17635a, #86d0c2); }",
    "--accent: LIGHT-DARK( rgb(1, 2, 3) , var(--none, light-dark(red, blue)) ); color: green",
    "p, #y { color: red; b, > i { color: light-dark(tan, plum) !important } } b { color: blue }",
    "&.x { color: red } html.dark & { color: blue } + article { color: lime !important }",
    ":not(&) > .x { color: red } > p:not(&) { border-top-color: red }",
    "@media (min-width: 1px) { color: red; p { @supports (top: 0) { color: blue } } }",
    "p::before { content: '& light-dark(a, b) }'; @media screen { color: red } }",
    "& { background-image: linear-gradient(light-dark(red, blue) 10%, light-dark(tan, plum)) }",
    "& { color-scheme: dark; --accent: light-dark(red, blue) }",
    "color: red; & { color: blue } /* } */ nonsense; p { color: tan",
]


@pytest.mark.parametrize("theme", THEMES)
def test_a_lowered_theme_looks_as_it_does_natively_in_every_scheme(devices, theme):
    lowered = lower_light_dark(BASE + flatten(theme, ".game-a") + AFTER)
    assert above_the_floor(css_uses(lowered)) == {}
    closing = "}" * (theme.endswith("tan") + 1)
    page = devices.new()

    def styles(css):
        page.set_content(f"<style>{css}</style>{BODY}")
        found = []
        for preferred in ("light", "dark"):
            page.emulate_media(color_scheme=preferred)
            for chosen in ("", "light", "dark"):
                page.evaluate("name => { document.documentElement.className = name }", chosen)
                found.append(page.evaluate(STYLES))
        return found

    assert styles(lowered) == styles(f"{BASE} .game-a {{{theme}{closing} {AFTER}")
    assert styles(lowered) != styles(BASE + AFTER)


@pytest.mark.parametrize("theme", ["}", "p { content: 'a", "p { top: url(a", "a: (b", "/* a", "@a"])
def test_a_broken_theme_spoils_no_other(devices, theme):
    page = devices.new()
    css = lower_light_dark(BASE + flatten(theme, ".game-a") + AFTER)
    page.set_content(f"<style>{css}</style>{BODY}")
    colour = page.locator(".game-b").evaluate("element => getComputedStyle(element).color")
    assert colour == "rgb(255, 192, 203)"


def test_a_table_has_its_games_accent_in_the_preferred_scheme_or_the_chosen_one(server, devices):
    page = devices.new(Table(server.url, "shade")[0])
    accent = """chosen => {
      const root = document.documentElement;
      root.className = `game-shade ${chosen}`;
      return getComputedStyle(root).getPropertyValue("--accent").trim();
    }"""
    accents = {"light": "#9c3d10", "dark": "#f0a06a"}
    for preferred in accents:
        page.emulate_media(color_scheme=preferred)
        for chosen in ("", *accents):
            assert page.evaluate(accent, chosen) == accents[chosen or preferred]


def test_the_books_colours_are_those_that_a_browser_makes_of_oklch(devices):
    painted = """colour => {
      const canvas = document.createElement("canvas").getContext("2d");
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }"""
    page = devices.new()
    for hue in HUES[::3]:
        for lightness, chroma in ((0.46, 0.115), (0.78, 0.1), (0.195, 0.008)):
            ours = [*bytes.fromhex(hex_colour(lightness, chroma, hue)[1:])]
            theirs = page.evaluate(painted, f"oklch({lightness} {chroma} {hue})")
            assert ours == pytest.approx(theirs, abs=1)
