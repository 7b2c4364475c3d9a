"""A real WebKit and a real Firefox, each driven through the part of WebDriver that they share."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import warnings
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions as selenium_errors
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.ports import free_port
from tests.support.server import eventually

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # It imports telnetlib.
    from marionette_driver import errors as marionette_errors
    from marionette_driver.geckoinstance import DesktopInstance, GeckoInstance
    from marionette_driver.marionette import Marionette
    from mozprofile import Profile

ENGINES = ("webkit", "firefox")

# The element was replaced by an update, is covered for a moment, or is not there yet.
_PASSING = (
    selenium_errors.StaleElementReferenceException,
    selenium_errors.ElementClickInterceptedException,
    selenium_errors.ElementNotInteractableException,
    selenium_errors.NoSuchElementException,
    marionette_errors.StaleElementException,
    marionette_errors.ElementClickInterceptedException,
    marionette_errors.ElementNotInteractableException,
    marionette_errors.NoSuchElementException,
)

# Without these a window cannot be as narrow as a phone.
_NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0 }"
_NO_TOOLBARS = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"

# A driven WebKit keeps no log, so its errors are heard only from when a page has loaded.
_NOTE_ERRORS = """
  window.scriptErrors = [];
  addEventListener("error", ({ message }) => scriptErrors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => scriptErrors.push(String(reason)));
"""


class Engine:
    """One window. Selectors are CSS. `take_errors()` gives the script errors since it last did."""

    def __init__(self, driver, visit, take_errors):
        self._driver, self.visit, self.take_errors = driver, visit, take_errors

    def sit(self, seat, path="", theme="dark"):
        """Hold an API `seat`, and open its table."""
        self.visit(f"{seat.url}/healthz")  # A cookie can be set only from its own site.
        for name, value in (("gloaming", seat.token), ("theme", theme)):
            self._driver.add_cookie({"name": name, "value": value, "path": "/"})
        self.visit(f"{seat.url}/t/{seat.table.code}{path}")

    def run(self, body):
        """Run the body of a function in the page, and give what it returns."""
        if isinstance(self._driver, Marionette):
            return self._driver.execute_script(body, sandbox=None)
        return self._driver.execute_script(body)

    def has(self, selector):
        return bool(self._driver.find_elements("css selector", selector))

    def text(self, selector):
        """Give the words that can be seen in the first match."""
        return self._driver.find_element("css selector", selector).text

    def click(self, selector):
        """Click the first match with the pointer, as soon as nothing is in the way."""
        obstacles = []

        def clicked():
            try:
                self._driver.find_element("css selector", selector).click()
            except _PASSING as obstacle:
                obstacles.append(obstacle)
                return False
            return True

        try:
            eventually(clicked)
        except AssertionError:
            raise obstacles[-1] from None

    def resize(self, width, height):
        """Give the page this size, whatever the window has around it."""
        window = self._driver.set_window_rect(width=width, height=height)
        inner = self.run("return [innerWidth, innerHeight]")
        self._driver.set_window_rect(
            width=width + window["width"] - inner[0], height=height + window["height"] - inner[1]
        )


@contextmanager
def engine(name):
    """Start one of `ENGINES`, with a window the size of a phone."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        started = {"webkit": _webkit, "firefox": _firefox}[name](stack, folder)
        started.resize(360, 740)
        yield started


def _program(engine_name, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{engine_name} cannot be tested: {names[0]} is not installed")
    return found


def _webkit(stack, folder):
    program, xvfb = (_program("WebKit", name) for name in ("WebKitWebDriver", "xvfb-run"))
    port, screen = free_port(), "--server-args=-screen 0 2048x1400x24"
    command = [xvfb, "--auto-servernum", screen, program, f"--port={port}"]
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (folder / toolkit).mkdir()
        (folder / toolkit / "gtk.css").write_text(_NARROW_TOOLBAR)
    stack.enter_context(_running(command, folder, port, WEBKIT_DISABLE_COMPOSITING_MODE="1"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
    driver = webdriver.Remote(connection, options=options)
    stack.callback(driver.quit)

    def visit(address):
        driver.get(address)
        driver.execute_script(_NOTE_ERRORS)

    def take_errors():
        return driver.execute_script("return window.scriptErrors?.splice(0) ?? []")

    return Engine(driver, visit, take_errors)


def _firefox(stack, folder):
    program, port = _program("Firefox", "firefox-esr", "firefox"), free_port()
    # Whatever is not for loopback goes to this proxy, which is bound and never listens.
    nowhere = stack.enter_context(socket.socket())
    nowhere.bind(("127.0.0.1", 0))
    preferences = {
        **GeckoInstance.required_prefs,
        **DesktopInstance.desktop_prefs,
        "marionette.port": port,
        "network.dns.disabled": True,
        "network.proxy.type": 1,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": nowhere.getsockname()[1],
        "gfx.webrender.all": False,
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    profile = Path(Profile(str(folder / "profile"), preferences=preferences, restore=False).profile)
    (profile / "chrome").mkdir()
    (profile / "chrome" / "userChrome.css").write_text(_NO_TOOLBARS)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    stack.enter_context(_running(command, folder, port, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"))
    driver = Marionette(port=port)
    driver.start_session()
    stack.callback(driver.cleanup)
    log = stack.enter_context((folder / "log").open(errors="replace"))

    def take_errors():
        return [line for line in log if line.startswith("JavaScript error: http")]

    return Engine(driver, driver.navigate, take_errors)


@contextmanager
def _running(command, folder, port, **env):
    """Run a program until the block ends, and then end all that it has started."""
    own_folders = dict.fromkeys(("HOME", "TMPDIR", "XDG_CONFIG_HOME"), str(folder))
    with (folder / "log").open("a") as log:
        process = subprocess.Popen(
            command,
            env={**os.environ, **own_folders, **env},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        eventually(lambda: process.poll() is not None or _is_listening(port), seconds=90)
        assert process.poll() is None, (folder / "log").read_text(errors="replace")
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(30)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
