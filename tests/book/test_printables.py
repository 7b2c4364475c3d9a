from io import BytesIO

import pytest
from pypdf import PdfReader

from gloaming.book import Paper, printables_pdf
from gloaming.kit import Card, CardSheets, FormSheet, Item, ReferenceSheet, Register
from tests.book.stories import ABOUT, pages_of, text_positions


def cards_pdf(*cards: Card, paper: Paper = "a4") -> bytes:
    return printables_pdf("Lanterns", ABOUT, [CardSheets("Cards", cards)], paper)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_every_page_is_the_size_asked_for(paper: Paper, size: tuple[int, int]) -> None:
    pages = PdfReader(BytesIO(cards_pdf(Card(top="Brave"), paper=paper))).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}


def test_each_page_of_fronts_is_labelled_with_its_number_and_the_total() -> None:
    pages = pages_of(cards_pdf(*[Card(top="Brave")] * 10))
    assert "Cards, sheet 1 of 2." in pages[0]
    assert "Cards, sheet 2 of 2." in pages[2]


def test_printed_cards_also_say_when_a_font_is_missing() -> None:
    assert "Thai" in pages_of(cards_pdf(Card(top="กล้า")))[-1]


def test_a_card_in_markup_keeps_its_bold_and_italic() -> None:
    card = Card(bottom="**loud**\n\n*soft*", markup=True)
    fonts = {text: font for text, _, _, font in text_positions(cards_pdf(card), 0)}
    assert "Bold" in fonts["loud"]
    assert "Italic" in fonts["soft"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_sheet_of_nine_is_followed_by_the_same_backs(paper: Paper) -> None:
    cards = [*(Card(top="Brave") for _ in range(9)), Card(top="Death", look="dark")]
    pdf = cards_pdf(*cards, paper=paper)
    pages = pages_of(pdf)
    assert [page.count("Brave") for page in pages] == [9, 0, 0, 0]
    assert "Death" in pages[2]
    assert pages[1].count("Lanterns") == 9
    assert text_positions(pdf, 1) == text_positions(pdf, 3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_centred_on_the_page_so_that_both_sides_agree(paper: Paper) -> None:
    pdf = cards_pdf(*[Card(top="i")] * 9, paper=paper)
    places = [(x, y) for text, x, y, _ in text_positions(pdf, 0) if text == "i"]
    assert sorted({round(x / 5) * 5 for x, _ in places}) == [-60, 0, 60]
    assert sorted({round(y / 82) for _, y in places}) == [-1, 0, 1]


def test_long_texts_stay_on_their_card() -> None:
    wordy = Card(top="W" * 22, bottom="creak " * 300)
    pdf = cards_pdf(Card(), Card(), Card(), Card(), wordy)  # The fifth lies in the very middle.
    on_card = [
        (x, y) for text, x, y, _ in text_positions(pdf, 0) if "creak" in text or "WW" in text
    ]
    assert pages_of(pdf)[0].count("creak") == 300
    assert all(abs(x) < 26 and abs(y) < 37 for x, y in on_card)


def test_cards_come_before_other_sheets_so_that_duplex_keeps_its_step() -> None:
    rules = Register("r", "A scene", (Item("Hearts", "Speak aloud.", ("Softly.",)),), "In turn.")
    sheets = [
        ReferenceSheet("Reference", (rules,)),
        FormSheet("Cast", ("Card", "Name"), ("Jack", "Queen")),
        CardSheets("Cards", (Card(top="Brave"),)),
    ]
    front, _, reference, form = pages_of(printables_pdf("Lanterns", ABOUT, sheets, "a4"))
    assert "Brave" in front
    assert "A scene In turn. Hearts Speak aloud. Softly." in reference
    assert "Card Name Jack Queen" in form
    assert all("Ida Wick" in page for page in (front, reference, form))
