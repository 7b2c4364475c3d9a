"""Whole games in writing, with their books; and games from a sheet, or from another package."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.people import (
    awaited,
    fetch,
    follow,
    gather,
    go_on,
    play_to_the_end,
    remark,
    start,
    take_turn,
    write,
)
from tests.support.browser import click, live, press
from tests.support.example import install_example
from tests.support.server import Server

AWKWARD = "Zoë said _no_ 2*3 <b>twice</b> #set"


@pytest.mark.parametrize(("title", "options"), [("In My Shadow", {"Length": "1"}), ("Shade", {})])
def test_a_written_game_ends_in_a_book_of_four_forms(server, devices, title, options):
    pages = gather(devices, server.url, title, 3, "In writing", options)
    start(pages)
    lines = []

    def narrate(director):
        go_on(director)
        ending = director.get_by_role("button", name="End the", exact=False)
        if ending.count() and director.get_by_role("radio", name="Narrate").count():
            lines.append(f"Line {len(lines)} of ours." if lines else AWKWARD)
            write(director, lines[-1], "Narrate")
            if len(lines) == 1:
                remark(director, "Is anyone hungry")

    play_to_the_end(pages, narrate)
    assert len(lines) >= 5

    page = pages[1]
    pdf = PdfReader(io.BytesIO(fetch(page, "PDF to print")))
    forms = {
        "pdf": " ".join(" ".join(each.extract_text() for each in pdf.pages).split()),
        "json": json.dumps(json.loads(fetch(page, "JSON")), ensure_ascii=False),
        "md": fetch(page, "Markdown").decode().replace("\\", ""),
    }
    follow(page, "Read it")
    book = page.frame_locator("iframe")
    expect(book.get_by_text(lines[-1])).to_be_visible()
    forms["html"] = book.locator("body").inner_text()
    for form, text in forms.items():
        assert [line for line in lines if line not in text] == [], (form, text)
        assert "hungry" not in text, form


def bring(page):
    follow(page, "bring your own")
    click(page.get_by_text("Bring your own cards"))


def back_to_the_lobby(page):
    follow(page, "Back to the table")
    live(page)


def test_a_shade_deck_saved_by_excel_is_previewed_and_played(server, devices):
    rows = ["Trait;Ability", *(f"Rêveur {n};Grince à l’étage {n}" for n in range(15))]
    pages = gather(devices, server.url, "Shade", 3)
    host = pages[0]
    bring(host)
    for count, outcome in ((3, "need 15 cards"), (16, "Grince à l’étage 14")):
        sheet = "\r\n".join(rows[:count]).encode("cp1252")
        host.get_by_label("A file").set_input_files(
            {"name": "c.csv", "mimeType": "text/csv", "buffer": sheet}
        )
        press(host, "Use these cards")
        expect(host.get_by_text(outcome)).to_be_visible()
    assert fetch(host, "A4 PDF").startswith(b"%PDF")
    back_to_the_lobby(host)
    start(pages)
    expect(pages[2].locator("#b-hand .upper", has_text="Rêveur")).to_have_count(5)
    for _ in range(6):
        take_turn(awaited(pages))


def test_a_pasted_prompt_deck_keeps_its_formatting_runs_nothing_and_is_played(server, devices):
    cells = (
        "option\tgameTitle\tThe Lighthouse",
        "option\tconfetti\tTRUE",
        "0\tWelcome\tWe keep a **light**.<script>document.title='ran'</script>",
        '1\t-\tWho came ashore?<img src="http://127.0.0.1:9/x.png" onerror="document.title=1">',
        "1\t-\tWhat was in the log?",
        "2\tDawn\tWho puts the lamp out?",
    )
    pages = gather(devices, server.url, "Prompt Deck", 2)
    host, fetched = pages[0], []
    host.on("request", lambda request: fetched.append(request.url))
    bring(host)
    host.get_by_label("a pasted list").fill("\n".join(cells))
    press(host, "Use these cards")
    expect(host.get_by_role("heading", name="The Lighthouse")).to_be_visible()
    expect(host.get_by_text("confetti")).to_be_visible()
    back_to_the_lobby(host)
    start(pages)
    expect(host.locator("#stage strong")).to_have_text("light")
    play_to_the_end(pages)
    assert host.title() == "The Lighthouse"
    assert all(url.startswith(server.url) for url in fetched)
    assert "Who puts the lamp out?" in fetch(host, "Markdown").decode()


def test_a_game_from_another_package_gets_the_whole_table(tmp_path, devices):
    env = {"PYTHONPATH": str(install_example(tmp_path / "example"))}
    with Server(tmp_path / "gloaming.sqlite3", env, stand_in_seconds=0.02) as server:
        pages = gather(devices, server.url, "Flotsam", 2)
        start(pages)
        play_to_the_end(pages)
        assert fetch(pages[0], "Markdown").decode().count("What Ben found") == 2

        pages[0].goto(server.url)
        press(pages[0], "Try it alone: Flotsam")
        live(pages[0])
        go_on(pages[0])
        click(pages[0].get_by_role("radio").first)
        press(pages[0], "Show this find")
        press(pages[0], "Give it back to the sea")
        expect(pages[0].locator("#feed")).to_contain_text("What Stand-in A found")
