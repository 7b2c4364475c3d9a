"""What must not leave the server, or stay on it."""

import json
import re
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from gloaming.table.actions import run_game
from gloaming.table.actions.base import UnsignedAction
from gloaming.table.actions.registry import ACTIONS
from tests.support.api import Table, http
from tests.support.server import Server
from tests.support.sockets import frames_until, watching
from tests.support.staging import reach, stage

PAGES = (
    "",
    "/screen",
    "/story?show=all",
    "/story?show=aside",
    "/story?show=facts",
    "/latest",
    "/people",
    "/rules",
    "/safety",
    "/table",
)
BOOKS = ("/story.md", "/story.html", "/story.json")


def all_sent_to(seat):
    with watching(seat) as socket:
        frame = socket.recv(timeout=20)
    pages = (seat.page(path).raise_for_status().text for path in (*PAGES, *BOOKS))
    answers = (
        seat.request("GET", path).raise_for_status().text for path in ("", "/entries", *BOOKS)
    )
    return "\n".join([frame, *pages, *answers])


def hand(seat):
    zone = next(block for block in seat.look()["view"]["blocks"] if block["id"] == "hand")
    return {card["face"] for card in zone["cards"]}


def faces_in(text):
    # The rules in short show some cards as examples, whatever was dealt.
    text = re.sub(r"<section><h2>In My Shadow</h2>.*?</section>", "", text, flags=re.S)
    # The picture of the cast draws the Main Character as a Joker, whoever holds the card.
    text = re.sub(r'"centre": ?{.*?}', "", text)
    before = r'(?:#c|"face": ?"|value\\?=?":?\\?"|data-(?:moves|key)=\\?")'
    return set(re.findall(before + r"((?:10|[2-9AJQK])[HSDC]|JOKER)\b", text))


def test_nothing_sent_on_load_reconnect_undo_or_export_holds_another_hand(server):
    table = Table(server.url, "in-my-shadow", 4)
    ana = table[0]
    assert faces_in(all_sent_to(ana)) == hand(ana)
    with watching(ana) as socket:
        card = min(hand(ana))
        ana.do("lay", card=[card])
        frames = frames_until(socket, ana.do("undo")["revision"])
    assert faces_in("".join(frames) + all_sent_to(ana)) == hand(ana)


def test_two_deals_that_differ_only_in_other_hands_give_a_viewer_the_same_pages(server):
    game = reach(
        "in-my-shadow",
        4,
        lambda g: g.state.act == 2 and g.offers("s2", "enter") and not g.state.holder_known,
    )
    tables = [stage(server, game)]
    while game.state.holder == "s2":
        redealt = game.table.game.redeal(game.state, "s1", run_game.context(game.table))
        game.amend(lambda draft, state=redealt: draft.update_table(state=state))
    tables.append(stage(server, game))

    def seen(table):
        sent = all_sent_to(table[0]).replace(table.code, "CODE")
        return re.sub(r'name="request_id" value="\w+"|<svg[^>]*class="qr".*?</svg>', "", sent)

    assert hand(tables[0][1]) != hand(tables[1][1])
    assert seen(tables[0]) == seen(tables[1])


@pytest.mark.parametrize(
    ("together", "offered"), [(("s1", "s2", "s3", "s4"), True), (("s1", "s2", "s3"), False)]
)
def test_a_shared_device_with_its_curtain_drawn_does_not_tell_who_holds_the_joker(
    server, together, offered
):
    game = reach("in-my-shadow", 4, lambda g: g.offers("s2", "enter") and not g.state.holder_known)
    pages = {}
    while len(pages) < 4:
        table = stage(server, game, together)
        page = table[0].page("?as=nobody").text.replace(table.code, "CODE")
        pages[game.state.holder] = re.sub(r'name="request_id" value="\w+"', "", page)
        redealt = game.table.game.redeal(game.state, None, run_game.context(game.table))
        game.amend(lambda draft, state=redealt: draft.update_table(state=state))
    [page] = set(pages.values())
    assert ('value="enter:' in page) == offered


def test_face_down_cards_differ_only_by_their_place(server):
    table = stage(server, reach("shade", 3, lambda game: game.offers("s1", "draw")))
    backs = re.findall(r'<button name="pick.card".*?</button>', table[0].page().text)
    assert len(backs) >= 2
    assert len({re.sub(rf'\b{n}"', 'N"', back) for n, back in enumerate(backs, 1)}) == 1
    assert "data-moves" not in "".join(backs)


def test_the_address_and_the_invitation_give_no_seat_hand_or_story(server):
    table = Table(server.url, "in-my-shadow", ["Anastasia", "Benedikt", "Cyprian"])
    table[0].do("say", text="A private sorrow")
    stranger = table.join("Stranger")
    assert stranger.request("GET").json()["error"]["code"] == "not-admitted"

    answers = [
        http.get(f"{server.url}/t/{table.code}{path}") for path in (*PAGES, *BOOKS, "?as=s1")
    ]
    answers += [stranger.page(path) for path in (*PAGES, *BOOKS, "/live?access=s1")]
    answers += [stranger.request("GET", path) for path in ("", "/entries", "/story.md", "/deck")]
    with watching(stranger, access="s1") as socket:
        sent = socket.recv(timeout=20) + "".join(answer.text for answer in answers)
    assert not re.search("sorrow|Anastasia|Benedikt", sent)
    assert not faces_in(sent)


def test_a_lost_seat_is_given_back_and_the_old_token_and_socket_die(server):
    table = Table(server.url, "in-my-shadow")
    old, cards = table[0], hand(table[0])
    with watching(old) as socket:
        new = table.join("Ana", instead_of="Ana")
        table.agree()
        assert json.loads(frames_until(socket, 10**6)[-1]) == {"reload": True}
        with pytest.raises(ConnectionClosed):
            socket.recv(timeout=20)
    assert (new.id, hand(new)) == ("s1", cards)
    assert old.request("GET").status_code == old.send("table.pause:any").status_code == 401


def test_a_new_socket_works_at_once_beside_a_half_open_one(server):
    table = Table(server.url, "shade")
    with watching(table[0], max_queue=1), watching(table[0]) as new:
        revision = table[1].do("say", text="Still there?")["revision"]
        assert "Still there?" in "".join(frames_until(new, revision))


def test_a_spectator_sees_no_hand_and_can_only_pause_until_revoked(server):
    table = Table(server.url, "in-my-shadow")
    spectator = Table.existing(server.url, table.code, [("watching", "", "")])[0]
    spectator.token = table[0].do("watch-link")["link"].rpartition("/")[2]
    seen = spectator.look()
    assert (seen["you"], [offer["action"] for offer in seen["offers"]]) == (None, ["pause"])
    assert not faces_in(json.dumps(seen) + spectator.page("/screen").raise_for_status().text)
    assert spectator.send(table[0].offer("say")["key"], {"text": "Hello"}).status_code == 422
    assert spectator.do("pause")["status"] == "paused"
    table[1].do("revoke-links")
    assert spectator.request("GET").status_code == 401


def test_tokens_and_links_are_stored_only_as_hashes(server):
    table = Table(server.url, "shade")
    links = [table[0].do(action)["link"] for action in ("watch-link", "move-device")]
    files = server.files()
    assert table.code.encode() in files
    for secret in (table[0].token, *(link.rpartition("/")[2] for link in links)):
        assert secret.encode() not in files


@pytest.mark.parametrize("kind", ["line", "long line", "note", "undone note", "set-aside line"])
def test_struck_words_are_gone_from_every_page_answer_and_file(server, kind):
    marker = f"MARKER{kind.replace(' ', '')}"
    table = Table(server.url, "in-my-shadow")
    ana, ben, _ = table.seats
    table.play(until=lambda seen: ana.offer("end-scene"))
    if "note" in kind:
        ana.do("note", person=["main"], note=marker)
    else:
        ana.do("say", text=f"{marker} " * (200 if "long" in kind else 1), voice=["narration"])
    entry = ana.entries()[-1]["id"]
    if kind in ("undone note", "set-aside line"):
        ana.do("undo")
    assert marker in all_sent_to(ben)
    assert marker.encode() in server.files()

    with watching(ben) as socket:
        socket.recv(timeout=20)
        seen = ben.do("strike", entry=entry)
        assert seen["status"] == "paused"
        assert marker not in "".join(frames_until(socket, seen["revision"]))
    ben.do("resume")
    for _ in range(2):
        assert marker not in all_sent_to(ana) + all_sent_to(ben)
        assert marker.encode() not in server.files()
        ana.do("undo")
        table.agree()


def test_every_unsigned_act_gives_the_same_rows_and_frames_from_two_seats(tmp_path):
    with Server(tmp_path / "before.sqlite3") as server:
        table = Table(server.url, "shade")
        table[2].do("name", name="Wren")
        name = table[2].entries()[-1]["id"]
        table[2].do("say", text="Wren, Ben and Cy")
        table[2].do("say", text="Too close to home")
        acts = {
            "gently": {},
            "add-line": {"text": "Dogs"},
            "add-veil": {"text": "Wasps"},
            "pause": {},
            "strike": {"entry": table[2].entries()[-1]["id"]},
            "strike-everywhere": {"entry": name},
            "strike-card": {
                "card": [table[2].offer("strike-card")["fields"][0]["choices"][0]["value"]]
            },
            "strike-name": {"seat": ["s3"]},
            "strike-name-everywhere": {"seat": ["s2"]},
            "resume": {},
        }
        server.stop()
    unsigned = {name for name, each in ACTIONS.items() if isinstance(each, UnsignedAction)}
    assert {*acts} == unsigned - {"strike-secret"}  # Only one seat can strike a given secret.

    def outcome(actor):
        copy = shutil.copy(tmp_path / "before.sqlite3", tmp_path / f"{actor.id}.sqlite3")
        with Server(copy, port=server.port) as running, ExitStack() as stack:
            sockets = [stack.enter_context(watching(seat)) for seat in table.seats]
            for socket in sockets:
                socket.recv(timeout=20)
            frames = []
            for action, values in acts.items():
                revision = actor.do(action, **values)["revision"]
                frames += [frames_until(socket, revision) for socket in sockets]
            with closing(sqlite3.connect(copy)) as database:
                return frames, [*database.iterdump()], running.log

    assert outcome(table[0]) == outcome(table[1])


def test_play_goes_on_after_the_maker_leaves_and_the_server_is_killed(tmp_path):
    with Server(tmp_path / "gloaming.sqlite3") as server:
        table = Table(server.url, "in-my-shadow", 4, scenes_per_act=2)
        table.seats.pop(0).do("leave", sure=["yes"])
        before = [seat.look() for seat in table.seats]
        server.restart()
        assert [seat.look() for seat in table.seats] == before
        assert table.play()["status"] == "finished"


@pytest.mark.parametrize("who", ["director", "holder", "haunted"])
def test_the_game_can_finish_whoever_leaves(server, who):
    if who == "haunted":
        game = reach("shade", 5, lambda game: any(life.haunts for life in game.state.lives))
        seat = next(life.haunts for life in game.state.lives if life.haunts)
    else:
        game = reach("in-my-shadow", 4, lambda g: g.state.act == 2, options={"scenes_per_act": 2})
        game.run(until=lambda: game.offers(game.state.director, "end-scene"))
        seat = getattr(game.state, who)
    table = stage(server, game)
    table.seat(seat).do("leave", sure=["yes"])
    table.seats.remove(table.seat(seat))
    assert table.play()["status"] == "finished"


def test_a_deleted_table_leaves_no_words_behind(server):
    table = Table(server.url, "shade", ["Quillfeather", "Ben", "Cy"])
    table[0].do("say", text="DELETEDMARKER")
    table[0].do("delete", sure=["yes"])
    table[1].do("vote", answer=["yes"])
    assert table[2].request("GET").status_code == 404
    assert not re.search(b"DELETEDMARKER|Quillfeather", server.files())


def test_someone_who_leaves_to_dodge_removal_can_still_be_shut_out(server):
    table = Table(server.url, "shade", 4)
    table[0].do("remove", seat=["s4"])
    dee = table.seats.pop()
    dee.do("leave", sure=["yes"])
    assert dee.request("GET").status_code == 200
    table.agree()
    assert dee.request("GET").status_code == dee.send("table.pause:any").status_code == 401
    assert table.play()["status"] == "finished"


def test_a_strike_during_a_pause_cannot_be_lifted_by_an_earlier_resume(server):
    ana, ben, _ = Table(server.url, "shade").seats
    ana.do("say", text="Words")
    ana.do("pause")
    early = ben.offer("resume")["key"]
    ana.do("strike", entry=ana.entries("record")[0]["id"])
    assert (ben.send(early).status_code, ben.look()["status"]) == (409, "paused")
