import csv
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Table, fill, http


def post(server, path, body, **more):
    content = body if isinstance(body, bytes) else json.dumps(body)
    return http.post(f"{server.url}/api/v1{path}", content=content, **more)


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]


@pytest.mark.parametrize("game", ["in-my-shadow", "shade", "prompt-deck"])
@pytest.mark.parametrize("mode", ["spoken", "post"])
def test_required_offers_alone_finish_a_game(server, game, mode):
    options = {"scenes_per_act": 1} if game == "in-my-shadow" else {}
    table = Table(server.url, game, mode=mode, **options)
    seen = table.play()
    assert (seen["status"], seen["waiting_for"]) == ("finished", [])
    kinds = [entry["kind"] for entry in table[1].entries()]
    assert kinds.count("game-began") == kinds.count("game-ended") == 1
    assert kinds.count("scene-began") == kinds.count("scene-ended") >= 5


def test_a_table_has_the_documented_shape(server):
    table = Table(server.url, "shade", start=False)
    seen = table[1].look()
    assert (seen["status"], seen["you"]) == ("lobby", "s2")
    assert seen["seats"] == [{"id": seat.id, "name": seat.name} for seat in table.seats]
    say = table[1].offer("say")
    assert (say["scope"], say["required"]) == ("table", False)
    assert [(f["name"], f["type"], f["min"]) for f in say["fields"]] == [
        ("text", "text", 1),
        ("voice", "pick", 0),
    ]
    assert table[1].offer("strike")["fields"] == [{"name": "entry", "type": "entry"}]
    assert table[1].entries()[0] == {
        "id": 1, "kind": "seat-taken", "seat": "s1", "data": {}, "text": None,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"game": "chess"}, "unknown-game", "chess"),
        ({}, "malformed", "game"),
        ({"game": "shade", "mode": "mime"}, "malformed", "mime"),
        ({"game": "shade", "options": {"dice": 2}}, "unknown-option", "dice"),
        (
            {"game": "in-my-shadow", "options": {"scenes_per_act": 0}},
            "impossible-options",
            "1 to 35",
        ),
        (b"{", "malformed", "truncated"),
        (b'{"game": "\xff"}', "malformed", "could not be read"),
        (b'{"game": "\\ud800"}', "malformed", "could not be read"),
        (b"[" * 30_000 + b"]" * 30_000, "malformed", "nested"),
        (b'{"game":"shade","x":' + b"[" * 9 + b"]" * 9 + b"}", "malformed", "nested"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(server, body, code, cause):
    answer = post(server, "/tables", body)
    assert refusal(answer) == (422, code)
    assert cause in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("", (422, "too-short")),
        (" \u200b ", (422, "too-short")),
        ("x" * 41, (422, "too-long")),
        ("x" * 300_000, (413, "too-large")),
        ("  aN a ", (409, "name-taken")),
    ],
    ids=["empty", "invisible", "long", "huge", "duplicate"],
)
def test_a_bad_name_gets_no_seat(server, name, expected):
    table = Table(server.url, "shade", start=False)
    before = table[0].look()
    assert refusal(table.ask(name)) == expected
    assert table[0].look() == before


def test_no_seat_is_given_without_the_content_note(server):
    table = Table(server.url, "shade", 1, start=False)
    assert refusal(table.ask("Ben", accept_content_note=False)) == (422, "content-note")


def test_unknown_codes_routes_and_methods_are_refused_in_json(server):
    api = f"{server.url}/api/v1"
    assert refusal(http.get(f"{api}/tables/ZZZZZZ")) == (404, "no-such-table")
    assert refusal(http.get(f"{api}/tables/%00")) == (404, "no-such-table")
    assert refusal(http.get(f"{api}/chairs")) == (404, "no-such-page")
    assert refusal(http.delete(f"{api}/tables")) == (405, "wrong-method")


def test_a_code_is_understood_however_it_is_typed(server):
    table = Table(server.url, "shade", 1, start=False)
    typed = f"{table.code[:3]}-{table.code[3:]}".lower()
    assert http.get(f"{server.url}/join?code={typed}").headers["location"] == f"/t/{table.code}"


def test_a_token_works_only_at_its_own_table(server):
    ours, theirs = Table(server.url, "shade"), Table(server.url, "shade")
    ours[0].table = theirs
    assert refusal(ours[0].request("GET")) == (401, "no-seat")
    assert refusal(ours[0].send("table.pause:any")) == (401, "no-seat")
    assert refusal(theirs[0].request("GET", "?as=s2")) == (401, "no-seat")


def test_a_bad_move_changes_nothing(server):
    ana, ben, _ = Table(server.url, "in-my-shadow").seats
    key, before = ana.offer("lay")["key"], ana.look()
    bens = ben.offer("lay")["fields"][0]["choices"][0]["value"]
    assert refusal(ana.send(key, {"card": [bens]})) == (422, "not-a-choice")
    assert refusal(ana.send(key, {"card": "AS"})) == (422, "bad-value")
    assert refusal(ana.send(key, {})) == (422, "wrong-count")
    assert refusal(ana.send("nonsense")) == (422, "unknown-move")
    assert refusal(ana.request("POST", "/moves", json={"key": key})) == (422, "malformed")
    assert ana.look() == before


def test_a_repeated_request_is_answered_and_changes_nothing(server):
    ana, ben, _ = Table(server.url, "shade").seats
    for key, values in (
        (ana.offer("say")["key"], {"text": "Once"}),
        (ana.offer("begin")["key"], {}),
    ):
        first, again = (ana.send(key, values, request_id=key) for _ in range(2))
        assert (first.status_code, again.status_code) == (200, 200)
        assert again.json() == first.json()
    ben.send(ben.offer("say")["key"], {"text": "Mine"}, request_id=key).raise_for_status()
    assert [entry["text"] for entry in ana.entries("record")] == ["Once", "Mine"]


def test_a_request_id_may_be_a_number(server):
    ana = Table(server.url, "shade")[0]
    for _ in range(2):
        ana.send(ana.offer("say")["key"], {"text": "Once"}, request_id=7).raise_for_status()
    assert len(ana.entries("record")) == 1


def test_a_repeated_pause_does_not_pause_again(server):
    ana = Table(server.url, "shade")[0]
    ana.send("table.pause:any", request_id="one")
    ana.do("resume")
    assert ana.send("table.pause:any", request_id="one").json()["status"] == "playing"


def test_six_cards_played_at_one_instant_all_land_once(server):
    table = Table(server.url, "in-my-shadow", 6)
    offers = [(seat, seat.offer("lay")) for seat in table.seats]
    taps = [(seat, offer["key"], fill(offer, table.random), seat.id) for seat, offer in offers]
    with ThreadPoolExecutor(7) as pool:
        answers = [*pool.map(lambda tap: tap[0].send(*tap[1:]), [*taps, taps[0]])]
    assert [answer.status_code for answer in answers] == [200] * 7
    laid = [entry["seat"] for entry in table[0].entries("card-laid")]
    assert sorted(laid) == [seat.id for seat in table.seats]


def test_a_late_end_scene_cannot_end_the_next(server):
    table = Table(server.url, "shade")
    table[0].do("begin")
    late = table[0].offer("end-scene")["key"]
    table[0].do("end-scene")
    for seat in table.seats[:2]:
        assert refusal(seat.send(late)) == (409, "moment-passed")
    assert len(table[0].entries("scene-ended")) == 1


def test_a_drawn_death_stands_against_undo(server):
    for _ in range(50):
        table = Table(server.url, "shade")
        table.play(until=lambda seen: seen["view"]["heading"].startswith("The death of"))
        if table[0].look()["status"] == "playing":
            break
    assert table[0].entries("card-drawn")[-1]["data"]["death"]
    assert [seat.offer("undo") for seat in table.seats] == [None] * 3


def test_two_notes_on_one_person_are_both_kept(server):
    ana, ben, cy = Table(server.url, "in-my-shadow").seats
    keys = [seat.offer("note")["key"] for seat in (ana, ben)]
    ana.send(keys[0], {"person": ["main"], "note": "Left-handed"}).raise_for_status()
    ben.send(keys[1], {"person": ["main"], "note": "Hums"}).raise_for_status()
    cast = next(block for block in cy.look()["view"]["blocks"] if block["id"] == "cast")
    assert cast["items"][0]["notes"] == ["Hums", "Left-handed"]


def test_a_long_journal_comes_in_pages(server):
    ana = Table(server.url, "shade")[0]
    key = ana.offer("say")["key"]
    for number in range(520):
        ana.send(key, {"text": f"Line {number}."})
    page = ana.request("GET", "/entries").json()
    assert page["next"] == page["entries"][-1]["id"] == 500
    assert [e["text"] for e in ana.entries("record")] == [f"Line {n}." for n in range(520)]
    assert refusal(ana.request("GET", "/entries?after=soon")) == (422, "bad-value")

    latest, first = ana.page("/story").text, ana.page("/story?after=0").text
    assert ("Line 519." in latest, "Line 0." in latest, ">Earlier<" in latest) == (
        True,
        False,
        True,
    )
    assert ("Line 519." in first, "Line 0." in first, ">Later<" in first) == (False, True, True)
    assert ana.page().text.count('class="passage record"') == 40


def test_a_deck_is_brought_and_taken_back_as_a_sheet(server):
    table = Table(server.url, "shade", start=False)
    cards = [(f"Rêveur {n}", f"Fait grincer l’étage {n}") for n in range(15)]
    excel = "\r\n".join(map(";".join, [("Trait", "Ability"), *cards])).encode("cp1252")
    table[0].request("PUT", "/deck", content=excel).raise_for_status()
    back = table[1].request("GET", "/deck").content.decode("utf-8-sig").splitlines()
    assert [*map(tuple, csv.reader(back))][1:] == cards

    small = table[0].request("PUT", "/deck", content=b"trait,ability\nShy,Knocks")
    assert refusal(small) == (422, "unusable-deck")
    assert "need 15 cards" in small.json()["error"]["message"]
    assert refusal(table[0].request("PUT", "/deck", content=b"x" * 6_000_000)) == (413, "too-large")

    table[0].do("start")
    dealt = [card for entry in table[0].entries("hand-dealt") for card in entry["data"]["cards"]]
    assert {(card["trait"], card["ability"]) for card in dealt} == set(cards)
    assert refusal(table[0].request("PUT", "/deck", content=excel)) == (409, "already-started")


def test_a_book_credits_the_author_of_a_deck_that_was_brought(server):
    ana = Table(server.url, "prompt-deck", 2, start=False)[0]
    sheet = "option,byline,By Ida Wick\n1,Night,Who knocked?\n"
    ana.request("PUT", "/deck", content=sheet).raise_for_status()
    credit = ana.request("GET", "/story.json").json()["credit"]
    assert "Ida Wick" in credit
    assert "Prompt Deck" not in credit


@pytest.mark.parametrize("game", ["in-my-shadow", "shade"])
def test_the_book_of_somebody_elses_game_says_once_that_it_is_unofficial(server, game):
    book = Table(server.url, game)[0].request("GET", "/story.md").text
    assert book.count("This edition is unofficial.") == 1
