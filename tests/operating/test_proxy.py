import re
import socket
from urllib.parse import urlencode

import pytest
import segno
from playwright.sync_api import expect

from gloaming import limits
from gloaming.sheets import MAX_ZIP_BYTES
from tests.browser.people import open_shade
from tests.operating.nginx import nginx
from tests.support.api import Table, http
from tests.support.browser import HOME_NETWORK, live, press
from tests.support.ports import free_port
from tests.support.server import Server, eventually

FORM = {"name": "Ana", "mode": "spoken", "accept": "yes"}


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    database = tmp_path_factory.mktemp("proxied") / "gloaming.sqlite3"
    with Server(database, prefix="/story", trust_proxy="127.0.0.1", rate_limits="on") as server:
        yield server
        assert server.log == ""


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A server with the manual's options, and the port that they give out."""
    database, port = tmp_path_factory.mktemp("public") / "gloaming.sqlite3", free_port()
    options = {"public_url": f"http://{HOME_NETWORK}:{port}/story", "trust_proxy": "127.0.0.1"}
    with Server(database, port=free_port(), rate_limits="on", **options) as server:
        yield server.port, port
        assert server.log == ""


@pytest.fixture(params=["", "/"], ids=["prefix kept", "prefix stripped"])
def port(public, request):
    upstream, port = public
    with nginx(f"http://127.0.0.1:{upstream}{request.param}", port) as listening:
        yield listening


def strokes(svg):
    return re.findall(r' d="([^"]+)"', svg)[-1]


def test_friends_meet_and_play_through_nginx_under_a_prefix(port, devices):
    site, failed, frames = f"http://{HOME_NETWORK}:{port}/story", [], []
    ana, ben = devices.new(), devices.new()
    for page in (ana, ben):
        page.on("response", lambda answer: answer.status < 400 or failed.append(answer.url))
    ana.on("websocket", lambda opened: opened.on("framereceived", lambda f: frames.append(f)))

    invitation = open_shade(ana, site)
    assert re.fullmatch(rf"{site}/t/\w{{6}}", invitation)
    picture = segno.make(invitation, error="l", micro=False).svg_inline(border=3)
    assert strokes(ana.get_by_role("img", name="QR code").first.inner_html()) == strokes(picture)
    assert [(each["path"], each["httpOnly"]) for each in ana.context.cookies()] == [
        ("/story/", True)
    ]

    ben.goto(invitation)
    ben.get_by_label("Your name", exact=True).fill("Benedikt")
    press(ben, "take a seat")
    expect(ana.locator("main")).to_contain_text("Benedikt")
    live(ben)
    press(ben, "Pause")
    live(ana, 2)

    assert "Benedikt" in "".join(frames)  # By the socket, and not by the polling that stands in.
    assert failed == []


def test_nginx_hides_the_metrics_and_lets_the_largest_deck_through(port):
    site = f"http://127.0.0.1:{port}/story"
    for path in ("/metrics", "/story/metrics"):
        assert http.get(site + path).status_code == 403
    ana = Table(site, "shade", 1, start=False)[0]
    answer = http.post(
        f"{site}/t/{ana.table.code}/cards/upload",
        files={"file": b"PK\x03\x04".ljust(MAX_ZIP_BYTES, b"\0")},
        headers={"cookie": f"gloaming={ana.token}"},
    )
    assert answer.status_code == 422


def test_a_post_is_accepted_when_its_host_is_not_in_a_host_header(behind):
    """That is how HTTP/3 reaches nginx. HTTP/1.0 can do the same, and needs no newer nginx."""
    body = urlencode(FORM)
    request = (
        f"POST http://{HOME_NETWORK}/story/games/shade HTTP/1.0",
        f"Origin: http://{HOME_NETWORK}",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
    )
    with (
        nginx(f"http://127.0.0.1:{behind.port}") as port,
        socket.create_connection(("127.0.0.1", port)) as connection,
    ):
        connection.sendall("\r\n".join((*request, "", body)).encode())
        assert connection.recv(12) == b"HTTP/1.1 303"


def test_a_link_that_is_opened_while_the_server_is_down_stays_out_of_the_log(capfd):
    with nginx(f"http://127.0.0.1:{free_port()}") as port:
        for path, status in (("/story/t/BCDFGH/move/a-secret-link", 502), ("/elsewhere", 404)):
            assert http.get(f"http://127.0.0.1:{port}{path}").status_code == status
    log = capfd.readouterr().err
    assert ("/elsewhere" in log, "a-secret-link" in log) == (True, False)


def is_believed_on_https(url):
    made = http.post(f"{url}/games/shade", data=FORM, headers={"x-forwarded-proto": "https"})
    cookie = made.headers["set-cookie"]
    headers = {"cookie": cookie.partition(";")[0], "x-forwarded-proto": "https"}
    lobby = http.get(made.url.join(made.headers["location"]), headers=headers)
    secure = "; Secure" in cookie
    assert ("https://127.0.0.1" in lobby.text) == secure
    return secure


def is_believed_on_addresses(url):
    """See whether one visitor's wrong codes are held against another."""

    def guess(address):
        return http.get(f"{url}/t/0", headers={"x-forwarded-for": address}).status_code

    assert any(guess("127.0.0.2") == 429 for _ in range(2 * limits.WRONG_CODES_AN_ADDRESS.burst))
    return {guess("127.0.0.3") for _ in range(20)} == {404}


def test_forwarded_headers_are_believed_from_a_trusted_proxy(behind):
    assert is_believed_on_https(behind.url)
    assert is_believed_on_addresses(behind.url)


@pytest.mark.parametrize("options", [{}, {"trust_proxy": "127.0.0.9"}])
def test_forwarded_headers_are_believed_from_nobody_else(tmp_path, options):
    with Server(tmp_path / "gloaming.sqlite3", rate_limits="on", **options) as server:
        assert not is_believed_on_https(server.url)
        assert not is_believed_on_addresses(server.url)


def test_help_is_shown_when_the_proxy_answers_for_a_server_that_is_down(tmp_path, devices):
    with (
        Server(tmp_path / "gloaming.sqlite3", prefix="/story") as server,
        nginx(f"http://127.0.0.1:{server.port}") as port,
    ):
        page, address = devices.new(), f"http://127.0.0.1:{port}/story/"
        page.goto(address)
        eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        server.kill()
        assert http.get(address).status_code == 502
        page.reload()
        expect(page.locator("main").get_by_role("link", name="988")).to_be_visible()
