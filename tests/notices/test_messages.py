import time

import pytest

from gloaming.notices.webhooks import harmless
from tests.notices.asking import drained, hook, next_turn, public_key, subscribe, turns
from tests.notices.receiving import Phone, discord, signed_claims, slack
from tests.support.api import fill


def test_a_push_is_sealed_for_its_seat_signed_by_the_site_and_holds_no_story(site, receiver):
    table = turns(site)
    ben, cy = subscribe(table[1], Phone(receiver)), subscribe(table[2], Phone(receiver))
    table[0].do("say", **fill(table[0].offer("say"), table.random))
    next_turn(table)
    drained(site, table)

    (call,) = ben.calls
    assert ben.read(call) == {
        "title": "It is your turn, Ben",
        "body": f"Prompt Deck, table {table.code}",
        "path": f"t/{table.code}",
    }
    assert (call.headers["content-encoding"], call.headers["ttl"]) == ("aes128gcm", "604800")
    claims = signed_claims(call, public_key(table[1]))
    assert (claims["aud"], claims["sub"]) == (receiver.url, "https://127.0.0.1")
    assert time.time() + 3600 < claims["exp"] < time.time() + 24 * 3600
    assert cy.calls == []


def test_discord_is_told_who_is_awaited_and_to_ping_nobody(site, receiver):
    table = turns(site, ["Ana", "@everyone [a](http://b.example)"])
    chat = discord(receiver)
    chat.address += "?thread_id=7"
    hook(table, chat)
    next_turn(table)

    assert chat.wait().path == f"/api/v10/webhooks/123/{chat.secret}?wait=true&thread_id=7"
    link = f"{site.url}/t/{table.code}"
    assert chat.wait().json == {
        "content": f"Prompt Deck is waiting for everyone a http b example. {link}",
        "allowed_mentions": {"parse": []},
        "flags": 4,
    }


def test_slack_is_told_who_is_awaited_and_to_read_nothing_into_it(site, receiver):
    table = turns(site, ["Ana", "<!channel> & <http://b.example|a>"])
    chat = hook(table, slack(receiver))
    next_turn(table)

    link = f"{site.url}/t/{table.code}"
    assert chat.wait().json == {
        "text": f"Prompt Deck is waiting for channel http b example a. {link}",
        "mrkdwn": False,
        "link_names": False,
        "unfurl_links": False,
    }


def test_seats_that_become_awaited_together_share_one_message_in_the_chat(site, receiver):
    table = turns(site)
    chat = hook(table, slack(receiver))
    table[0].do("end")
    drained(site, table)
    (call,) = chat.calls
    assert "is waiting for Ben and Cy." in call.json["text"]


@pytest.mark.parametrize("name", ["Zoë O’Neil", "Anne-Marie", "प्रिया", "美咲", "Ana 👩🏽‍🚀"])
def test_an_ordinary_name_reaches_the_chat_as_it_is(name):
    assert harmless(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<@&123> <#4>", "123 4"),
        ("example。org", "example org"),
        ("`*_~|Ana|~_*`", "Ana"),
        ("\N{RIGHT-TO-LEFT OVERRIDE}Ana", "Ana"),
        ("@", "a player"),
    ],
)
def test_a_name_loses_whatever_a_chat_could_act_on(name, shown):
    assert harmless(name) == shown
