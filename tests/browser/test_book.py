from playwright.sync_api import expect

from tests.browser.people import click, follow
from tests.support.positions import written_scene
from tests.support.staging import stage
from tests.table.helpers import shade_scene


def test_a_book_is_titled_and_struck_while_someone_reads_on(server, devices):
    table = stage(server, shade_scene())
    writer = devices.new(table[0], "/book", java_script_enabled=False)
    reader = devices.new(table[1], "/book")
    book = reader.frames[1]
    book.get_by_role("link", name="Prologue").click()
    book.evaluate("scrollBy(0, 500)")
    place = book.evaluate("scrollY")

    follow(writer, "Title", exact=True)
    writer.get_by_role("textbox", name="Title").fill("Tide")
    click(writer.get_by_role("button", name="Save the title"))
    for page in (writer, reader):
        expect(page.frame_locator("iframe").locator("h1")).to_have_text("Tide")
    book.wait_for_load_state()
    assert abs(book.evaluate("scrollY") - place) < 60

    follow(reader, "Title", exact=True)
    box = reader.get_by_role("textbox", name="Title")
    box.fill("Tide and time")
    with reader.expect_response(lambda answer: "edit=title" in answer.url):
        table[2].do("dedicate-book", text="For Ida")
    expect(box).to_have_value("Tide and time")

    follow(writer, "Title", exact=True)
    follow(writer, "Strike these words")
    click(writer.get_by_role("button", name="Strike these words"))
    expect(box).to_have_value("")
    assert "Tide" not in table[0].page("/story.md").text


_HOME_SCREEN = """
navigator.standalone = true;
window.shared = [];
navigator.share = async ({files: [file]}) => {
  if (shared.push([file.name, file.type, await file.slice(0, 4).text()]) === 1) {
    throw new DOMException('The tap was too long ago', 'NotAllowedError');
  }
};"""


def test_a_home_screen_app_shares_a_file_and_stays_where_it_is(server, devices):
    table = stage(server, written_scene())
    page = devices.new(table[0])
    page.context.add_init_script(_HOME_SCREEN)
    address = page.goto(f"{page.url}/story").url
    expect(page.locator("html.shares-files")).to_be_attached()
    click(page.get_by_role("link", name="PDF to print"))
    expect(page.locator("#trouble")).to_contain_text("Tap again")
    click(page.get_by_role("link", name="PDF to print"))
    expect(page.locator("#trouble")).to_be_empty()
    file = [f"in-my-shadow-{table.code}.pdf", "application/pdf", "%PDF"]
    assert (page.evaluate("new Promise(go => setTimeout(go, 50, shared))"), page.url) == (
        [file, file],
        address,
    )


def test_a_page_says_that_a_pdf_is_being_made(server, devices):
    page = devices.new(stage(server, written_scene())[0], "/story")
    with page.expect_download():
        click(page.get_by_role("link", name="PDF to print"))
    expect(page.locator("#trouble")).to_contain_text("being made")
