from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader

from gloaming.book import Paper, as_pdf, printables_pdf
from gloaming.kit import Card, CardSheets, FormSheet, Item, ReferenceSheet, Register
from gloaming.table.model.passage import Passage
from tests.book.stories import ABOUT, book_of, narrated, pages_of

MM = 72 / 25.4


def pieces(pdf: bytes, page: int) -> list[tuple[str, float, float, str]]:
    """List a page's text, with its place in millimetres from the middle, and its font."""
    sheet = PdfReader(BytesIO(pdf)).pages[page]
    found = []

    def note(text, outer, inner, font, _size):
        if text.strip():
            x = outer[4] + inner[4] * outer[0] - float(sheet.mediabox.width) / 2
            y = outer[5] + inner[5] * outer[3] - float(sheet.mediabox.height) / 2
            found.append((text.strip(), x / MM, y / MM, font["/BaseFont"]))

    sheet.extract_text(visitor_text=note)
    return found


def cards_pdf(*cards: Card, paper: Paper = "a4") -> bytes:
    return printables_pdf("Lanterns", ABOUT, [CardSheets("Cards", cards)], paper)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_every_page_is_the_size_asked_for(paper: Paper, size: tuple[int, int]) -> None:
    for pdf in as_pdf(book_of(), paper), cards_pdf(Card(top="Brave"), paper=paper):
        boxes = [page.mediabox for page in PdfReader(BytesIO(pdf)).pages]
        assert {(round(box.width), round(box.height)) for box in boxes} == {size}


def test_chapters_are_bookmarked_at_their_own_pages() -> None:
    reader = PdfReader(BytesIO(as_pdf(book_of())))
    marks = [mark for mark in reader.outline if not isinstance(mark, list)]
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in marks] == [
        ("Prologue", 2),
        ("Act one: The wreck", 2),
        ("Act two: Earlier life", 3),
        ("The cast", 3),
    ]


def lines(count: int) -> list[Passage]:
    return [Passage(1, "narration", words="hush")] * count


@pytest.mark.parametrize(("before", "shares"), [(2, True), (22, False)])
def test_a_chapter_takes_a_new_page_only_after_one_that_is_half_full(
    before: int, shares: bool
) -> None:
    story = [Passage(1, "chapter", "First"), *lines(before), Passage(2, "chapter", "Second")]
    assert ("Second" in pages_of(as_pdf(book_of(story, [])))[2]) is shares


@pytest.mark.parametrize("count", range(35, 39))
def test_the_end_never_has_a_page_to_itself(count: int) -> None:
    assert "hush The end" in pages_of(as_pdf(book_of(lines(count), [])))[-1]


def test_a_long_title_is_cut_short_at_the_head_of_a_page() -> None:
    cover, _, first = pages_of(as_pdf(narrated("Rain.").but(title="lamp " * 40)))
    assert (cover.count("lamp"), first.count("lamp")) == (40, 12)


def test_a_name_too_wide_for_the_margin_breaks_at_its_hyphen() -> None:
    line = Passage(1, "narration", words="Rain.", author="Featherstonehaugh-Cholmondely")
    texts = [text for text, *_ in pieces(as_pdf(book_of([line], [])), 2)]
    assert {"Featherstonehaugh-", "Cholmondely"} <= set(texts)


def test_eight_playing_cards_lie_in_two_even_rows() -> None:
    laid = (Card("2H", caption="Ana · dialogue"),) * 8
    found = pieces(as_pdf(book_of([Passage(1, "scene", "One", cards=laid)], [])), 2)
    assert [*Counter(round(y) for text, _, y, _ in found if text == "dialogue").values()] == [4, 4]


def test_the_scripts_that_have_no_font_are_named() -> None:
    front = pages_of(as_pdf(narrated("Привет 日本 สวัสดี नमस्ते 🦊")))[1]
    assert "boxes: Devanagari; Thai; Chinese, Japanese or Korean (Han); emoji or other" in front


def test_nothing_is_said_of_fonts_when_there_is_one_for_everything() -> None:
    assert "font" not in " ".join(pages_of(as_pdf(narrated("Zoë, Привет, Ωμέγα, שלום, “so” — €"))))


def test_printed_cards_also_say_when_a_font_is_missing() -> None:
    assert "boxes: Thai." in pages_of(cards_pdf(Card(top="กล้า")))[-1]


def test_a_word_longer_than_a_line_is_broken_and_not_lost() -> None:
    lines = [text for text, *_ in pieces(as_pdf(narrated("W" * 200)), 2) if "W" in text]
    assert "".join(lines).replace(" ", "") == "W" * 200
    assert max(line.count("W") for line in lines) < 40


@pytest.mark.parametrize("style", ["secret", "entrance"])
def test_a_line_longer_than_a_page_runs_on(style: str) -> None:
    long = Passage(1, style, words="\n".join(["hush"] * 100), author="Ana")
    counts = [page.count("hush") for page in pages_of(as_pdf(book_of([long], [])))]
    assert sum(counts) == 100
    assert max(counts) < 60


def test_a_card_in_markup_keeps_its_bold_and_italic() -> None:
    card = Card(bottom="**loud**\n\n*soft*", markup=True)
    fonts = {text: font for text, _, _, font in pieces(cards_pdf(card), 0)}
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
    assert pieces(pdf, 1) == pieces(pdf, 3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_centred_on_the_page_so_that_both_sides_agree(paper: Paper) -> None:
    pdf = cards_pdf(*[Card(top="i")] * 9, paper=paper)
    places = [(x, y) for text, x, y, _ in pieces(pdf, 0) if text == "i"]
    assert sorted({round(x / 5) * 5 for x, _ in places}) == [-60, 0, 60]
    assert sorted({round(y / 82) for _, y in places}) == [-1, 0, 1]


def test_long_texts_stay_on_their_card() -> None:
    wordy = Card(top="W" * 22, bottom="creak " * 300)
    pdf = cards_pdf(Card(), Card(), Card(), Card(), wordy)  # The fifth lies in the very middle.
    on_card = [(x, y) for text, x, y, _ in pieces(pdf, 0) if "creak" in text or "WW" in text]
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
