"""Sound under the rule of iOS, which is imitated here: audio starts only during a tap."""

import pytest

from tests.support.api import Table
from tests.support.browser import live

AS_ON_IOS = """
  Object.assign(window, { contexts: [], tones: 0 });
  OscillatorNode.prototype.start = () => tones++;
  OscillatorNode.prototype.stop = () => {};
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    waiting = [];
    constructor() {
      super();
      contexts.push(this);
    }
    resume() {
      const resumed = new Promise((resolve) => this.waiting.push(resolve));
      if (["touchend", "click"].includes(window.event?.type) && this.state === "suspended") {
        this.state = "running";
        for (const resolve of this.waiting.splice(0)) resolve();
      }
      return resumed;
    }
  };
"""
CHIME = """async () => {
  const main = document.querySelector("script[src$='/main.js']").src;
  (await import(new URL("sound.js", main))).chime(440);
}"""


@pytest.fixture
def page(server, devices):
    """A page that has been loaded again since sounds were turned on."""
    page = devices.new(Table(server.url, "shade")[1], has_touch=True)
    page.evaluate("localStorage.sound = 'on'")
    page.add_init_script(AS_ON_IOS)
    page.reload()
    live(page)
    return page


def touch(page):
    page.touchscreen.tap(1, 1)


def tones_after_a_chime(page):
    page.evaluate(CHIME)
    return page.evaluate("tones")


def test_after_a_reload_any_tap_lets_later_sounds_play(page):
    touch(page)
    assert tones_after_a_chime(page) == 1


@pytest.mark.parametrize("state", ["suspended", "interrupted"])
def test_after_an_interruption_a_tap_brings_sound_back(page, state):
    touch(page)
    page.evaluate("state => { contexts[0].state = state }", state)
    touch(page)
    assert tones_after_a_chime(page) == 1


def test_a_sound_that_could_not_play_is_not_heard_at_a_tap_long_after(page):
    assert tones_after_a_chime(page) == 0
    page.evaluate("() => { const later = Date.now() + 60000; Date.now = () => later }")
    touch(page)
    assert tones_after_a_chime(page) == 1


def test_with_sounds_off_a_tap_starts_no_audio(page):
    page.evaluate("delete localStorage.sound")
    touch(page)
    assert tones_after_a_chime(page) == 0
    assert page.evaluate("contexts.length") == 0
