"""A stretch of each game in WebKit and Firefox: one seat in the browser, the rest by the API."""

import json
import re

import pytest

from tests.browser.layout import FAULTS
from tests.browser.people import CARD, GO_ON, WANTED
from tests.support.api import Table
from tests.support.engines import ENGINES, engine
from tests.support.server import eventually

# All that these tests know of the markup.
YOUR_TURN = ".waiting[data-state=yours]"
PAUSED = ".waiting[data-state=paused]"
REVISION = "body[data-revision]"
HELP = ".help > summary"
HELP_PANEL = ".help-panel"

TURNS = 6


@pytest.fixture(scope="module", params=ENGINES)
def running(request):
    with engine(request.param) as started:
        yield started


@pytest.fixture
def window(running):
    yield running
    assert running.take_errors() == []


def of(selector):
    return f"document.querySelector({json.dumps(selector)})"


def catch_up(window, table):
    latest = table[0].look()["revision"]
    eventually(lambda: window.run(f"return {of(REVISION)}?.dataset.revision >= {latest}"))
    return latest


def take_turn(window, table):
    before = catch_up(window, table)
    assert window.has(YOUR_TURN)
    while window.has(GO_ON):
        window.click(GO_ON)
    eventually(lambda: window.run(f"return ({FAULTS})()") == [])
    if window.has(CARD):
        window.click(f"label:last-child:has(> :is({CARD}))")
    window.click(WANTED)
    eventually(lambda: table[0].look()["revision"] > before)


@pytest.mark.parametrize("game", ["in-my-shadow", "shade"])
def test_a_stretch_is_played_by_clicks_and_a_pause_is_shown(server, window, game):
    table = Table(server.url, game)
    window.sit(table[0])
    window.run("window.neverReloaded = true")
    for _ in range(TURNS):
        table.play(until=lambda seen: table[0].id in seen["waiting_for"])
        take_turn(window, table)

    catch_up(window, table)
    assert not window.has(PAUSED)
    table[1].do("pause")
    catch_up(window, table)
    assert "paused" in window.text(PAUSED).lower()
    assert window.run("return window.neverReloaded")


def colour(window, selector, name):
    """Give red, green, blue and opacity, each from 0 to 1."""
    written = window.run(f"return getComputedStyle({of(selector)}).{name}")
    numbers = [*map(float, re.findall(r"[\d.]+", written)), 1]
    scale = 255 if written.startswith("rgb") else 1
    return [channel / scale for channel in numbers[:3]] + numbers[3:4]


def luminance(red, green, blue, _opacity):
    return 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_help_now_is_opaque_and_readable(server, window, theme):
    table = Table(server.url, "shade")
    window.sit(table[0], theme=theme)
    catch_up(window, table)
    window.click(HELP)
    eventually(lambda: "988" in window.text(HELP_PANEL))
    eventually(lambda: window.run(f"return getComputedStyle({of(HELP_PANEL)}).opacity") == "1")

    ground, ink = (colour(window, HELP_PANEL, name) for name in ("backgroundColor", "color"))
    assert (ground[3], ink[3]) == (1, 1)
    dark, light = (ground, ink) if theme == "dark" else (ink, ground)
    assert (luminance(*light) + 0.05) / (luminance(*dark) + 0.05) >= 4.5


def test_a_click_waits_for_whatever_covers_its_target(server, window):
    table = Table(server.url, "shade")
    window.sit(table[0])
    window.run("""
      const cover = document.body.appendChild(document.createElement("div"));
      cover.style.cssText = "position: fixed; inset: 0; z-index: 999999";
      setTimeout(() => cover.remove(), 700);
    """)
    take_turn(window, table)


def test_a_script_error_would_be_noticed(server, window):
    table = Table(server.url, "shade")
    window.sit(table[0])
    catch_up(window, table)
    window.run("document.querySelector = document.querySelectorAll = null")
    table[1].do("pause")
    assert "TypeError" in eventually(window.take_errors)[0]
    window.visit("about:blank")
    window.take_errors()


@pytest.mark.parametrize("name", ENGINES)
@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_engine_is_skipped_by_name_but_fails_in_ci(monkeypatch, name, ci, outcome):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CI", ci)
    either = (pytest.skip.Exception, pytest.fail.Exception)
    with pytest.raises(either, match=f"(?i)^{name}") as raised, engine(name):
        pass
    assert raised.type is outcome.Exception
