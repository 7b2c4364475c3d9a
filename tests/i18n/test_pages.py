"""No English is left on a page or in a frame."""

import pytest

from tests.browser import gallery
from tests.i18n.english import english, html_texts, json_texts
from tests.i18n.pseudo import CODE
from tests.support.api import Table, http
from tests.support.sockets import following, next_frame

pytestmark = pytest.mark.usefixtures("abroad")


def fetch(server, seat, path):
    """Get one of the gallery's screens, as `gallery.visit` would but with no browser."""
    if not path.startswith("/"):
        path = f"/t/{seat.table.code}{'/' * path[:1].isalpha()}{path}"
    cookies = [f"gloaming={seat.token}"] if seat else []
    page = http.get(server.url + path, headers={"cookie": "; ".join(cookies)})
    while page.is_redirect:
        cookies += [f"{name}={value}" for name, value in page.cookies.items()]
        page = http.get(page.next_request.url, headers={"cookie": "; ".join(cookies)})
    return page


@pytest.mark.parametrize("part", gallery.PARTS)
def test_no_screen_of_the_gallery_has_english(server, part):
    found = {}
    for name, seat, path, *_ in gallery.PARTS[part](server):
        page = fetch(server, seat, path).text
        assert f'lang="{CODE}"' in page, name
        found |= dict.fromkeys(english(html_texts(page)) - found.keys(), name)
    assert found == {}


def test_no_page_that_the_gallery_cannot_fetch_has_english(server):
    ana = Table(server.url, "shade")[0]
    forms = [{"key": ana.offer(action)["key"]} for action in ("move-device", "watch-link", "say")]
    pages = [ana.post(form) for form in forms]
    pages += [http.get(f"{server.url}/games/{game}") for game in ("shade", "prompt-deck")]
    practice = http.post(f"{server.url}/games/shade/practice")
    ana.token = practice.cookies["gloaming"]
    pages.append(fetch(server, ana, practice.headers["location"]))
    assert [page.status_code for page in pages] == [200, 200, 422, 200, 200, 200]
    assert english(text for page in pages for text in html_texts(page.text)) == set()
    manifest = http.get(f"{server.url}/manifest.webmanifest").json()
    assert english([manifest["description"]]) == set()


def frame_texts(frame):
    return html_texts("".join(html for *_, html in frame["put"]))


@pytest.mark.parametrize("game", ["in-my-shadow", "shade", "prompt-deck"])
def test_two_sockets_of_one_table_each_get_their_own_language(server, game):
    table = Table(server.url, game, start=False)
    with following(table[0], language=CODE) as theirs, following(table[0]) as ours:
        for action in ("start", "end", "pause"):
            table[1].do(action)
            translated, original = frame_texts(next_frame(theirs)), frame_texts(next_frame(ours))
            assert english(translated) == set()
            assert english(original)
            assert len(translated) == len(original)
    polled = table[0].page(f"/live?access={table[0].id}").json()
    assert polled["put"]
    assert english(frame_texts(polled)) == set()


def test_a_game_with_no_catalogue_is_played_in_its_own_words_at_a_translated_table(server):
    table = Table(server.url, "unmarked")
    left = english(html_texts(table[0].page().text))
    assert {"Your finds", "Show this find"} <= left
    own = [offer for offer in table[0].look()["offers"] if offer["scope"] == "table"]
    assert own
    assert english(json_texts(own)) == set()
    assert table.play()["status"] == "finished"
    assert table[0].page("/story.html").status_code == 200
