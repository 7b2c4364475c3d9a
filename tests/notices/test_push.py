import time

from tests.notices.helpers import drained, next_turn, public_key, subscribe, turns
from tests.notices.mock_receivers import Phone, signed_claims
from tests.support.api import fill


def test_a_push_is_encrypted_for_its_seat_and_signed_and_its_wording_holds_no_story(site, receiver):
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
