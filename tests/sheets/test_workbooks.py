import re
import sys
from pathlib import Path

import pytest

from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.kit import BadSheet, Row
from gloaming.sheets import TOO_HEAVY, read_deck
from tests.sheets.saving import read_rows
from tests.sheets.workbooks import XMLNS, memory_bomb, ods, xlsx, xlsx_parts, zipped

CARDS = [[1, "Spring", "Who came?"], [2, "Winter", "Who left?"]]
WORD = "<text:p>word</text:p>"


@pytest.mark.parametrize("name", ["xlsxwriter.xlsx", "openpyxl.xlsx", "odfpy.ods"])
def test_workbooks_from_other_programs_are_read_as_they_look(name):
    assert read_rows((Path(__file__).parent / "samples" / name).read_bytes()) == [
        Row(2, ("1", "Café", "Two\nlines,  spaced")),
        Row(4, ("0.25", "TRUE", "2024-05-01", "", "Some bold words")),
    ]


@pytest.mark.parametrize("save", [lambda rows: xlsx(Cards=rows), ods])
def test_numbers_lose_the_noise_of_floating_point(save):
    assert read_rows(save([[1.0, -5.0, 0.1 + 0.2]]))[0].cells == ("1", "-5", "0.3")


@pytest.mark.parametrize(
    ("style", "stored", "shown"),
    [
        (14, 45413, "2024-05-01"),
        ("dd/mm/yyyy", 45413, "2024-05-01"),
        ("DD/MM/YY", 45413, "2024-05-01"),
        (22, 45413.5, "2024-05-01 12:00"),
        (20, 0.125, "03:00"),
        ("HH:MM:SS", 0.5 + 5 / 86_400, "12:00:05"),
        ("[h]:mm", 1.125, "27:00"),
        (9, 1, "100%"),
        ("0.0%", 0.075, "7.5%"),
        ("0 &quot;days %&quot;", 3, "3"),
        ("[Red]0_D_M", 3, "3"),
        ("General", 3, "3"),
    ],
)
def test_dates_times_and_percentages_are_not_read_as_the_numbers_behind_them(style, stored, shown):
    number = style if isinstance(style, int) else 164  # Those below are Excel's own.
    own = f'<numFmts><numFmt numFmtId="164" formatCode="{style}"/></numFmts>'
    styles = f'<styleSheet {XMLNS}>{own}<cellXfs><xf numFmtId="{number}"/></cellXfs></styleSheet>'
    workbook = zipped(xlsx_parts(Cards=[[stored]]) | {"xl/styles.xml": styles})
    assert read_rows(workbook) == [Row(1, (shown,))]


def test_repeated_cells_and_rows_are_written_out_and_blank_ones_only_counted():
    rows = read_rows(
        ods(
            '<table-row number-rows-repeated="1000000">'
            '<table-cell number-columns-repeated="16384"/></table-row>'
            '<table-row number-rows-repeated="2">'
            f'<table-cell number-columns-repeated="2">{WORD}</table-cell></table-row>'
        )
    )
    assert rows == [Row(1_000_001, ("word", "word")), Row(1_000_002, ("word", "word"))]


def test_a_comment_is_not_part_of_its_cell():
    cell = f"<table-cell><annotation><p>Fix this</p></annotation>{WORD}</table-cell>"
    assert read_rows(ods(f"<table-row>{cell}</table-row>")) == [Row(1, ("word",))]


def test_the_deck_is_found_among_other_worksheets_which_are_named():
    deck = read_deck(xlsx(Notes=[["Hello"]], Hidden=CARDS[:1], Cards=CARDS), PromptSheet())
    assert [card.top for card in deck.cards] == ["Spring", "Winter"]
    assert deck.remarks == ("The cards are from the worksheet “Cards”, not “Notes”.",)


def test_of_two_worksheets_of_cards_the_first_is_read():
    deck = read_deck(xlsx(New=CARDS[:1], Draft=CARDS), PromptSheet(), in_worker=True)
    assert len(deck.cards) == 1
    assert deck.remarks == ("The cards are from the worksheet “New”, not “Draft”.",)


def test_a_worksheet_that_was_passed_over_for_a_mistake_is_named_with_its_row():
    deck = read_deck(xlsx(New=[*CARDS, ["x", "y"]], Old=CARDS), PromptSheet(), in_worker=True)
    assert deck.remarks[1] == "The worksheet “New” comes first, but has a problem in row 3."


def test_a_mistake_in_the_deck_does_not_let_a_page_of_notes_stand_in():
    workbook = xlsx(Thoughts=[["Hello"]], Cards=[*CARDS, ["x", "y"]])
    with pytest.raises(BadSheet, match=r"“Cards”\.\nRow 3: “x” is not a deck number"):
        read_deck(workbook, PromptSheet(), in_worker=True)


def test_a_list_is_preferred_to_the_notes_before_it():
    deck = read_deck(xlsx(Notes=[["Hello"]], List=[["Who?"]]), PromptSheet(), in_worker=True)
    assert [card.bottom for card in deck.cards] == ["Who?"]


def test_a_formula_whose_result_is_empty_text_is_an_empty_cell():
    row = '<row><c t="str"><f>""</f><v/></c><c t="str"><f>"a"</f><v>a_x000D_b</v></c></row>'
    assert read_rows(xlsx(Cards=row)) == [Row(1, ("a\nb",))]


def test_a_wrongly_stated_size_cuts_nothing_off():
    parts = xlsx_parts(Cards=CARDS)
    parts["xl/Cards.xml"] = parts["xl/Cards.xml"].replace("<sheetD", '<dimension ref="A1"/><sheetD')
    assert read_rows(zipped(parts)) == read_rows(xlsx(Cards=CARDS))


def test_excels_strict_format_is_read():
    usual = r"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
    strict = {
        name: re.sub(usual, r"http://purl.oclc.org/ooxml/\1/", xml)
        for name, xml in xlsx_parts(Cards=CARDS).items()
    }
    assert read_rows(zipped(strict)) == read_rows(xlsx(Cards=CARDS))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits memory")
def test_a_workbook_that_takes_too_much_memory_is_refused():
    with pytest.raises(BadSheet) as raised:
        read_deck(memory_bomb(), PromptSheet())
    assert raised.value.problems == (TOO_HEAVY,)


def _one_text_many_times() -> bytes:
    parts = xlsx_parts(Cards='<row><c t="s"><v>0</v></c></row>' * 5000)
    return zipped(parts | {"xl/strings.xml": f"<sst {XMLNS}><si><t>{'a' * 40_000}</t></si></sst>"})


def _repeated(rows: int, columns: int) -> bytes:
    cell = f'<table-cell number-columns-repeated="{columns}">{WORD}</table-cell>'
    return ods(f'<table-row number-rows-repeated="{rows}">{cell}</table-row>')


DISTANT = '<row><c><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
REFUSED = {
    "Row 1048576: .* 100 columns": lambda: xlsx(Cards=DISTANT),
    "Row 1: .* 100 columns": lambda: _repeated(10**9, 10**9),
    "at most 5,000 cards": lambda: _repeated(10**9, 2),
    "more text than a deck": _one_text_many_times,
    "more than 25 MB": lambda: xlsx(Cards=" " * 27_000_000),
    "more than 30 worksheets": lambda: xlsx(**{f"S{n}": [] for n in range(31)}),
    "Row 1: A formula has no saved result": lambda: xlsx(Cards="<row><c><f>1</f></c></row>"),
    "workbook is damaged": lambda: xlsx(Cards=CARDS)[:-30],
    "damaged": lambda: zipped({"content.xml": "<a>&b;</a>"}),
    "another kind of document": lambda: zipped({"word/document.xml": "<a/>"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_workbook_that_cannot_be_read_safely_is_refused_with_its_cause(cause):
    with pytest.raises(BadSheet, match=cause):
        read_deck(REFUSED[cause](), PromptSheet())
