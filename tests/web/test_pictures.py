"""Pictures come in a zip, and go only to those who may see their cards."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest

from tests.support.api import Table, http
from tests.support.pictures import noise, opened, shade_zip, zip_of

ID = r"[0-9a-f]{16}-60x40\.jpg"


@pytest.fixture
def table(server):
    table = Table(server.url, "shade", start=False)
    table[0].request("PUT", "/deck", content=shade_zip()).raise_for_status()
    return table


def in_deck(seat):
    return re.findall(f"/cards/pictures/({ID})", seat.page("/cards?secrets=1").text)


def in_view(seat):
    return set(re.findall(ID, seat.request("GET").text))


def served(fetch, names):
    return {name for name in names if fetch(name).status_code == 200}


def test_play_grants_the_dealt_cards_and_the_cards_page_grants_players_all(table):
    ana, names = table[0], in_deck(table[0])
    assert ana.request("GET", f"/pictures/{names[0]}").status_code == 404
    ana.do("start")
    dealt = in_view(ana)
    assert (len(names), len(dealt)) == (30, 15)
    some = {*sorted(dealt)[:2], *sorted({*names} - dealt)[:2]}
    watcher = Table.existing(table.url, table.code, [("", "", watch_token(ana))])[0]
    for seat in (ana, watcher):
        assert served(lambda n, s=seat: s.request("GET", f"/pictures/{n}"), some) == some & dealt
        assert served(lambda n, s=seat: s.page(f"?picture={n}"), some) == some & dealt
    assert served(lambda name: ana.page(f"/cards/pictures/{name}"), some) == some
    assert served(lambda name: watcher.page(f"/cards/pictures/{name}"), some) == set()
    assert served(lambda name: http.get(f"{ana.url}/t/{table.code}?picture={name}"), some) == set()

    undealt = ana.request("GET", f"/pictures/{min(some - dealt)}")
    for unknown in ("0123456789abcdef-60x40.jpg", "%00"):
        assert ana.request("GET", f"/pictures/{unknown}").content == undealt.content


def watch_token(seat):
    return seat.do("watch-link")["link"].rpartition("/")[2]


@pytest.mark.parametrize("path", ["", "/story", "/safety", "/cards"])
def test_each_page_leads_to_its_pictures_which_no_cache_may_keep(table, path):
    table[0].do("start")
    page = table[0].page(path)
    source = re.search(
        r'<img [^>]* src="([^"]+)" alt="Drawing \d+" width="60" height="40">', page.text
    )
    address = urljoin(str(page.url), unescape(source[1]))
    picture = http.get(address, headers={"cookie": f"gloaming={table[0].token}"})
    assert (picture.headers["content-type"], picture.headers["cache-control"]) == (
        "image/jpeg",
        "no-store",
    )
    assert "content-encoding" not in picture.headers
    assert opened(picture.content).size == (60, 40)


def test_a_struck_picture_is_gone_from_every_address(table):
    ana = table[0]
    ana.do("start")
    choice = ana.offer("strike-card")["fields"][0]["choices"][0]
    name = choice["card"]["picture"]
    assert ana.page(f"?picture={name}").status_code == 200
    ana.do("strike-card", card=[choice["value"]])
    for path in (f"?picture={name}", f"/cards/pictures/{name}"):
        assert ana.page(path).status_code == 404
    for path in ("", "/story", "/cards", "/cards.zip", "/story.json"):
        assert name.encode() not in ana.page(path).raise_for_status().content


def test_a_download_reads_back_as_the_same_deck(table):
    ana, sheet = table[0], table[0].page("/cards.csv").content
    download = ana.request("GET", "/deck")
    assert download.headers["content-type"] == "application/zip"
    other = Table(table.url, "shade", start=False)[0]
    sent = http.post(
        f"{other.url}/t/{other.table.code}/cards/upload",
        files={"file": ("cards.zip", download.content)},
        headers={"cookie": f"gloaming={other.token}"},
    )
    assert sent.status_code == 303
    assert other.page("/cards.csv").content == sheet
    assert "What was ignored" not in other.page("/cards").text
    assert other.page(f"/cards/pictures/{in_deck(ana)[0]}").status_code == 200


def with_secret_roles(server, players):
    rows = ["Pile,Title,Text,Picture", "step,deal,role,", "step,draw,ask,", "ask,,Who?,"]
    rows += [f"role,,,{n}.png" for n in range(3)]
    files = {"game.csv": "\n".join(rows), **{f"{n}.png": noise(n) for n in range(3)}}
    table = Table(server.url, "prompt-deck", players, start=False)
    table[0].request("PUT", "/deck", content=zip_of(files)).raise_for_status()
    return table


def test_a_secret_card_s_picture_goes_to_its_holder_alone(server):
    table = with_secret_roles(server, 2)
    names = in_deck(table[0])
    table[0].do("start")
    for seat in table.seats:
        [own] = in_view(seat)
        assert served(lambda n, s=seat: s.page(f"?picture={n}"), names) == {own}
        assert served(lambda n, s=seat: s.request("GET", f"/pictures/{n}"), names) == {own}
    watcher = Table.existing(table.url, table.code, [("", "", watch_token(table[0]))])[0]
    assert served(lambda name: watcher.page(f"?picture={name}"), names) == set()


def test_a_shared_device_is_told_of_no_picture_behind_its_curtain(server):
    table = with_secret_roles(server, 1)
    ana = table[0]
    http.post(
        f"{ana.url}/t/{table.code}/seat",
        data={"name": "Ben", "accept": "yes"},
        headers={"cookie": f"gloaming={ana.token}"},
    )
    first, second = (seat["id"] for seat in ana.do("start")["seats"])
    assert re.findall(ID, ana.page("?as=nobody").text) == []
    [name] = set(re.findall(ID, ana.page(f"?as={second}").text))
    answers = [ana.page(f"?picture={name}&as={seat}") for seat in ("nobody", first, second, "")]
    assert [answer.status_code for answer in answers] == [404, 404, 200, 200]


def test_a_picture_is_served_once_it_is_drawn_and_for_as_long_as_the_story_has_it(server):
    table = Table(server.url, "prompt-deck", 2, start=False)
    folder = zip_of({f"{n}.png": noise(n) for n in range(3)})
    table[0].request("PUT", "/deck", content=folder).raise_for_status()
    names = in_deck(table[0])
    table[0].do("start")
    [first] = in_view(table[0])
    assert served(lambda name: table[0].page(f"/story?picture={name}"), names) == {first}
    table.play()
    assert served(lambda name: table[0].page(f"/story?picture={name}"), names) == {*names}
