"""Cards' pictures on paper, and in each form of the book."""

from base64 import b64encode
from io import BytesIO

import pytest
from pypdf import PdfReader

from gloaming import book
from gloaming.games.shade import Shade
from gloaming.kit import Card, CardSheets
from gloaming.sheets import read_deck_file
from gloaming.table.model.passage import Passage
from tests.support.pictures import shade_zip

GAME = Shade()
DECK, PICTURES, _ = read_deck_file(shade_zip(2), GAME.deck_format, in_worker=True)
FIRST, SECOND = (Card(picture=card.picture, alt=card.alt) for card in DECK.cards)
CARDS = (FIRST, FIRST.but(top="Again", markup=True), SECOND)
ONLY_FIRST = {FIRST.picture: PICTURES[FIRST.picture]}


@pytest.fixture
def bound():
    passages = [Passage(1, "event", "Ana draws.", cards=CARDS)]
    return book.bind(
        title="", about=GAME.about, players=(), passages=passages, appendix=(), finished=True
    ).but(pictures=ONLY_FIRST)


def test_a_page_holds_each_picture_once_and_says_what_a_lacking_one_showed(bound):
    page = book.as_html(bound)
    assert page.count(b64encode(PICTURES[FIRST.picture]).decode()) == 1
    assert page.count('role="img" aria-label="Drawing 0"') == 2
    assert ">Drawing 1</i>" in page
    assert "face down" not in page


def test_markdown_and_json_give_the_alt_text(bound):
    assert "- Picture: Drawing 0\n- **Again** — Picture: Drawing 0\n" in book.as_markdown(bound)
    assert b'"alt": "Drawing 1"' in book.as_json(bound)


def test_the_book_and_the_printed_cards_hold_the_picture(bound):
    sheets = [CardSheets("Cards", CARDS)]
    for pdf in (
        book.as_pdf(bound),
        book.printables_pdf("", GAME.about, sheets, pictures=ONLY_FIRST),
    ):
        assert pdf.count(PICTURES[FIRST.picture]) == 1
        assert "Drawing 1" in "".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
