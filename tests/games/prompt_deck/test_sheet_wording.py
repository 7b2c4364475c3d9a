"""What people are told about a sheet that they bring."""

import pytest

from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.kit import BadSheet
from gloaming.sheets import read_deck


def read(text):
    return read_deck(text.encode(), PromptSheet())


def test_all_that_was_ignored_is_listed_without_its_text():
    deck = read("1,a,b,note\noption,password,secret\nextension,diceRoller,TRUE\n,c,d\n2,-,-")
    assert deck.remarks == (
        "Ignored options: password.",
        "Ignored extensions: diceRoller.",
        "Ignored text in other columns, by row: 1.",
        "Ignored rows with no pile: 4.",
        "Ignored rows with no title or text: 5.",
    )


def test_backs_that_will_not_be_shown_are_pointed_out():
    assert "reversableCards is not TRUE" in read("deck,header,body,back\n1,a,b,c").remarks[0]


def test_too_few_counts_are_pointed_out():
    deck = read("1,a\n2,b\noption,cardsDrawnPerDeck,1")
    assert "one number for two decks" in deck.remarks[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("one,a,b", "“one” is not a deck number"),
        ("1.5,a,b", "“1.5” is not a deck number"),
        ("option,cardsDrawnPerDeck,3.1", "cardsDrawnPerDeck needs a whole number"),
        ("option,cardsDrawnPerDeck,0", "cardsDrawnPerDeck needs at least one card"),
        ("option,setLastCardLocation,2.5", "setLastCardLocation needs"),
        ("option,setLastCardLocation,nan", "setLastCardLocation needs"),
    ],
)
def test_what_cannot_be_understood_is_refused_with_its_row(row, cause):
    with pytest.raises(BadSheet, match=f"Row 2: {cause}"):
        read(f"1,a,b\n{row}")


def test_a_sheet_of_options_alone_is_refused():
    with pytest.raises(BadSheet, match="holds no cards"):
        read("option,gameTitle,Soon")


def test_a_row_of_unknown_headings_is_pointed_out():
    deck = read("Pakke,Tittel,Tekst\n1,a,b")
    assert deck.remarks == ("Ignored rows taken for a title or header: 1.",)
