import pytest

from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.kit import BadSheet
from gloaming.sheets import read_deck
from tests.sheets.workbooks import ods, xlsx


def refused_rows(data):
    with pytest.raises(BadSheet) as raised:
        read_deck(data, PromptSheet())
    return [problem.row for problem in raised.value.problems]


def ods_card(attributes, text):
    first = "<table-cell><p>1</p></table-cell><table-cell><p>Spring</p></table-cell>"
    last = f"<table-cell {attributes}><p>{text}</p></table-cell>"
    return ods(f"<table-row/><table-row>{first}{last}</table-row>")


@pytest.mark.parametrize("text", ["Err:509", "#NAME?", "Hiba:509"])
def test_a_cell_that_libreoffice_marks_as_an_error_is_refused_in_any_language(text):
    marked = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    assert refused_rows(ods_card(marked, text)) == [2]


@pytest.mark.parametrize("attributes", ["", 'office:value-type="float" office:value="0"'])
def test_an_unmarked_error_in_ods_is_refused(attributes):
    assert refused_rows(ods_card(attributes, "Err:509")) == [2]


@pytest.mark.parametrize("text", ["#NAME?", "#TIMEOUT!"])
def test_any_error_cell_in_xlsx_is_refused(text):
    row = f'<row r="7"><c><v>1</v></c><c t="e"><f>-Who</f><v>{text}</v></c></row>'
    assert refused_rows(xlsx(Cards=row)) == [7]


@pytest.mark.parametrize("text", ["Err:509", "Fehler:510", "#N/A", "#CALC!", "#NOM ?", "#WERT!"])
def test_an_error_exported_to_csv_is_refused(text):
    assert refused_rows(f"1,a,b\n1,c,{text}".encode()) == [2]


def test_an_error_does_not_become_the_title():
    assert refused_rows(b"option,gameTitle,#REF!\n1,a,b") == [1]


def test_lookalikes_and_errors_in_ignored_columns_are_harmless():
    deck = read_deck(b"1,#HELP!,Err:509 blinks on the screen,,#REF!", PromptSheet())
    assert [card.top for card in deck.cards] == ["#HELP!"]
