import pytest

from gloaming.games.shade.sheet import ShadeSheet
from gloaming.kit import BadSheet, Problem, Row
from gloaming.sheets import MAX_BYTES, read_deck
from tests.sheets.saving import read_rows


def cells(text: str, encoding: str = "utf-8") -> list[tuple[str, ...]]:
    return [row.cells for row in read_rows(text.encode(encoding))]


def problem(data: bytes) -> Problem:
    with pytest.raises(BadSheet) as raised:
        read_deck(data, ShadeSheet())
    return raised.value.problems[0]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    rows = read_rows(b'sep=,\n\na,"two\nlines"\n,,\nb,,c\n')
    assert rows == [Row(2, ("a", "two\nlines")), Row(4, ("b", "", "c"))]


@pytest.mark.parametrize("mark", [";", "\t"])
def test_commas_in_prose_are_not_separators(mark):
    rows = [("Kind, mostly", "Knock, wait, knock"), ("Shy, at first", "Hum, low, once")]
    assert cells("\n".join(mark.join(row) for row in rows)) == rows


def test_a_style_block_does_not_make_a_file_one_of_semicolons():
    style = "<style>\n" + "a{b:c;d:e}\n" * 20 + "</style>"
    assert cells(f'option,style,"{style}"\n1,a,b') == [("option", "style", style), ("1", "a", "b")]


def test_a_space_after_every_comma_is_only_spacing():
    assert cells('a, b\nc, "d, e"') == [("a", "b"), ("c", "d, e")]


def test_a_file_that_splits_equally_well_two_ways_is_refused():
    found = problem(b"a,b;c\nd,e;f")
    assert found.row == 1
    assert "semicolons or by commas" in found.cause


def test_a_pasted_cell_keeps_its_own_quotation_marks():
    assert cells('"Wait," she said\ta 6" nail') == [('"Wait," she said', 'a 6" nail')]
    assert cells('"Go" or "stay"\t"two\nlines"') == [('"Go" or "stay"', "two\nlines")]


def test_an_unclosed_quotation_mark_does_not_swallow_the_rows_below():
    found = problem(b'a,b\nc,"d\ne,f\n')
    assert found.row == 2
    assert "quotation mark" in found.cause


def test_an_unquoted_comma_does_not_cut_a_cell_short():
    found = problem(b"1,Spring,Who came?\n1,Summer,Who left, and why?\n")
    assert found.row == 2
    assert "splits a cell" in found.cause


def test_no_control_character_but_newline_is_left():
    assert cells('"\x1b[32ma\x1b\x07b\tc","d\x0be\u2028f\x9c"') == [("ab c", "d\ne\nf")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" ,\n,\n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"<!DOCTYPE html><p>Sign in, please", "a web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0IHDR\0\0\1", "not a sheet"),
        (b"a,b\nc,\0d", "zero byte"),
        (b"https://docs.google.com/spreadsheets/d/1x/edit?gid=0#gid=0\n", "File, then Download"),
        (b'{"doc_id": "1x", "resource_key": ""}', "File, then Download"),
        (b" https://example.org/cards.csv", "Download the sheet"),
    ],
)
def test_what_is_not_a_sheet_is_named(data, cause):
    assert cause in problem(data).cause


@pytest.mark.parametrize(
    ("unit", "times", "cause"),
    [
        (b"a", MAX_BYTES + 1, "larger than 5 MB"),
        (b"a,b\n", 1_000_000, "at most 5,000 cards"),
        (b"a,", 1_000_000, "100 columns"),
        (b"a", 50_001, "50,000 characters"),
        (b"a", 500_000, "50,000 characters"),
    ],
)
def test_each_limit_is_stated_when_it_is_passed(unit, times, cause):
    assert cause in problem(unit * times).cause


def test_the_million_blank_rows_that_excel_may_add_are_harmless():
    assert cells("a,b\r\n" + ",\r\n" * 1_000_000) == [("a", "b")]


@pytest.mark.timeout(10)
def test_a_pile_of_accents_does_not_stall_the_reader():
    pile = "a" + "\u0301\u0316" * 24_000
    assert cells(f"{pile}\n" * 40) == [(pile,)] * 40
