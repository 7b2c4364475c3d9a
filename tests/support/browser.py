"""People with phones, in a real Chromium."""

import os
import shutil
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect, sync_playwright

PHONE = {"width": 360, "height": 740}
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
_UNOPTIMISED = "--js-flags=--max-opt=1"
"""No page lasts long enough to earn back the time that optimising its scripts takes."""
HOME_NETWORK = "table.gloaming.test"
"""Leads to loopback, but the browser treats it as any plain HTTP host: not a secure context."""
_SKIP_AHEAD = """() => {
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  }
  document.getElementById('tap-guard')?.setAttribute('hidden', '');
}"""
_REACHES = """revision => new Promise((answer) => {
  const check = () => Number(document.body?.dataset.revision ?? -1) >= revision && answer(true);
  const watcher = new MutationObserver(check);
  watcher.observe(document, {subtree: true, attributeFilter: ['data-revision']});
  setTimeout(() => answer(false) ?? watcher.disconnect(), 1000);
  check();
})"""

expect.set_options(timeout=15_000)


@contextmanager
def chromium(whole=False):
    """Prefer the headless shell, which is much lighter. It lacks push, among other things."""
    names = ("chromium-headless-shell",) * (not whole) + ("chromium", "chromium-browser")
    found = (os.environ.get("CHROMIUM"), *map(shutil.which, names))
    rules = (
        "--host-resolver-rules=MAP *.gloaming.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    )
    with sync_playwright() as playwright:
        path = next(filter(None, found), None)
        flags = [*_QUIET, _UNOPTIMISED, rules]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


class Devices:
    """Opens a separate browser context for each device, and notes any error in any of them."""

    def __init__(self, browser):
        self._browser, self._contexts, self.errors = browser, [], []

    def new(self, seat=None, path="", **options):
        """Give a page. With an API `seat`, it holds that seat and has the table open."""
        defaults = {"viewport": PHONE, "color_scheme": "dark", "reduced_motion": "reduce"}
        context = self._browser.new_context(**{**defaults, **options})
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)
        self._contexts.append(context)
        page = context.new_page()
        if seat:
            context.add_cookies([{"name": "gloaming", "value": seat.token, "url": seat.url + "/"}])
            page.goto(f"{seat.url}/t/{seat.table.code}{path}")
            if options.get("java_script_enabled", True):
                live(page)
                read_the_limits(page)
            skip_ahead(page)
        return page

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def close(self):
        for context in self._contexts:
            context.close()


def live(page, revision=0):
    """Wait until the page has been sent this revision, or a later one."""
    for _ in range(15):
        # Not `wait_for_function`, which needs an `eval` that our policy forbids.
        with suppress(Error):  # A move may lead to another page.
            if page.evaluate(_REACHES, revision):
                return
    raise AssertionError(f"The page never reached revision {revision}")


def read_the_limits(page):
    """Go past the lines and veils, which a device is shown on arriving at a game."""
    page.evaluate(
        """() => {
          const button = document.querySelector('#m0[data-showing] .go-on');
          button?.click();
          if (button && !document.querySelector('[data-showing]')) document.activeElement.blur();
        }"""
    )


def skip_ahead(page):
    """End what is moving and lift the guards against double taps, as waiting a little would."""
    page.evaluate(_SKIP_AHEAD)


def click(control):
    control.evaluate(_SKIP_AHEAD)
    control.click()


def press(page, name):
    click(page.get_by_role("button", name=name).first)
