"""Seats that outlast an address, and a device."""

from playwright.sync_api import expect

from gloaming.testing.rehearsal import Rehearsal
from tests.browser.people import awaited, follow, gather, open_drawer, revision, start, take_turn
from tests.support.browser import live, press
from tests.support.positions import ALL
from tests.support.staging import stage
from tests.support.tunnels import SharedServer


def save_key(page, link):
    follow(page, link)
    press(page, "Show my key")
    key = page.locator(".seat-key .address").inner_text()
    follow(page, "I have saved it")
    live(page)
    return key


def hand(page):
    return page.locator("#hand [data-moves]").evaluate_all("all => all.map(c => c.dataset.moves)")


def test_a_game_goes_on_through_a_tunnel_whose_address_changes(tmp_path, devices):
    with SharedServer(tmp_path, "one.gloaming.test") as server:
        pages = gather(devices, server.link, "In My Shadow", 3, ignore_https_errors=True)
        keys = [save_key(page, "Save a seat key") for page in pages]
        start(pages)
        take_turn(awaited(pages))
        awaited(pages)
        hands, invitation = [hand(page) for page in pages], pages[0].url
        assert all(hands)

        server.restart_as("two.gloaming.test")
        assert f"{server.public_url}/t/{invitation[-6:]}" in server.printed
        for page, key in zip(pages[:2], keys, strict=False):
            page.goto(server.public_url)
            page.get_by_placeholder("Code, link or key").fill(f" {key.lower()}.")
            press(page, "Join")
            live(page)
        # The third has only the old invitation, and types their name before thinking of the key.
        pages[2].goto(server.public_url)
        pages[2].get_by_placeholder("Code, link or key").fill(invitation)
        press(pages[2], "Join")
        pages[2].get_by_label("Your name", exact=True).fill("cy")
        press(pages[2], "ask for a seat")
        pages[2].get_by_label("Your seat key").fill(keys[2])
        press(pages[2], "Use my key")
        live(pages[2])

        awaited(pages)
        assert [hand(page) for page in pages] == hands
        expect(pages[0].locator("#feed")).to_contain_text("Cy is on another device now")
        before = revision(pages[0])
        for _ in range(4):
            take_turn(awaited(pages))
        live(pages[0], before + 4)
        expect(pages[1].locator("#heading")).to_contain_text("scene 2")


def test_a_table_is_recovered_after_its_only_device_is_lost(server, devices):
    table = stage(server, Rehearsal("shade", 3), together=ALL)
    table[0].do("say", text="The stairs have thirteen steps.")
    tablet = devices.new(table[0])
    open_drawer(tablet, "Table")
    key = save_key(tablet, "seat key")
    tablet.context.close()

    phone = devices.new()
    phone.goto(f"{server.url}/t/{table.code}")
    phone.get_by_label("Your name", exact=True).fill("Ana")
    press(phone, "ask for a seat")
    press(phone, "It is me")
    expect(phone.get_by_text("Nobody can vote on this")).to_be_visible()
    phone.get_by_label("Your seat key").fill(key)
    press(phone, "Use my key")
    live(phone)
    take_turn(phone)
    assert "thirteen steps" in phone.request.get(f"{server.url}/t/{table.code}/story.md").text()
    assert table[0].request("GET").status_code == 401
